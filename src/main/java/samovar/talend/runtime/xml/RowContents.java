package samovar.talend.runtime.xml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import routines.system.Document;
import samovar.talend.row.JavaType;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.xml.TreePrinter.Content;
import samovar.talend.runtime.xml.TreePrinter.Form;

/**
 * Turns the values of rows into the contents of elements.
 *
 * @param nestsDocuments whether a Document becomes child elements, rather than text
 */
public record RowContents(List<ValueText> columns, boolean nestsDocuments, boolean trims) {
  private static final Pattern DECLARATION = Pattern.compile("\\A<\\?xml\\s[^>]*\\?>\\s*");
  private static final Pattern CDATA = Pattern.compile("(?s)<!\\[CDATA\\[.*]]>");

  static String withoutDeclaration(Object xml) {
    return DECLARATION.matcher(xml.toString()).replaceFirst("");
  }

  /** The columns that are not {@code used} are null. */
  List<@Nullable Content> of(Row row, BitSet used) {
    List<@Nullable Content> contents = new ArrayList<>(columns.size());
    for (int index = 0; index < columns.size(); index++) {
      Object value = used.get(index) ? row.get(index) : null;
      contents.add(value == null ? null : contentOf(value, columns.get(index)));
    }
    return contents;
  }

  /** As in Talend, XML in an Object column stays XML, and so does a text that is one CDATA. */
  private Content contentOf(Object value, ValueText column) {
    if (value instanceof Document && nestsDocuments) {
      return new Content(withoutDeclaration(value), Form.MARKUP);
    }
    String text = trims ? column.print(value).trim() : column.print(value);
    if (value instanceof Number || value instanceof Boolean) {
      return new Content(text, Form.LITERAL);
    }
    boolean isMarkup =
        column.attribute().type() == JavaType.OBJECT
            ? text.contains("<") && isWellFormed(text)
            : text.startsWith("<!")
                && CDATA.matcher(text).matches()
                && text.indexOf("]]>") == text.length() - 3;
    return new Content(text, isMarkup ? Form.MARKUP : Form.TEXT);
  }

  private static boolean isWellFormed(String text) {
    try {
      Document.parse("<any>" + text + "</any>");
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
