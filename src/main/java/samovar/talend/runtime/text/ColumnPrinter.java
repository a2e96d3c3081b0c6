package samovar.talend.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.TextColumn;
import samovar.data.Words;
import samovar.data.convert.Conversions;
import samovar.data.convert.Printer;
import samovar.talend.row.JavaType;
import samovar.talend.row.ValueText;

/** Prints a column for a delimited file. For any thread. */
final class ColumnPrinter {
  private final ValueText text;
  private final DelimitedOutput.Marks marks;
  private final @Nullable Slot slot;
  private final @Nullable Printer tuned;

  ColumnPrinter(
      ValueText text, DelimitedOutput.Marks marks, @Nullable Slot slot, Conversions conversions) {
    this.slot = slot;
    this.text = text;
    this.marks = marks;
    Field field = text.attribute().toField();
    tuned =
        switch (field.type()) {
          case STRING -> conversions.javaPrinter(field);
          case INTEGER -> text.symbols().areJavas() ? conversions.javaPrinter(field) : null;
          case DATE -> conversions.printer(field);
          default -> null;
        };
  }

  TextColumn print(Column values) {
    TextColumn printed = tuned != null ? tuned.printAll(values) : printEach(values);
    if (slot != null) {
      return slot.fitAll(printed);
    }
    return marks.enclosure().isEmpty() ? printed : enclose(printed);
  }

  private TextColumn printEach(Column values) {
    boolean floats = text.attribute().type() == JavaType.FLOAT;
    TextColumn.Builder printed = new TextColumn.Builder(values.size(), 8 * values.size());
    for (int row = 0; row < values.size(); row++) {
      Object value = floats ? text.convert(values.get(row)) : values.get(row);
      printed.add(value == null ? null : text.print(value));
    }
    return printed.build();
  }

  /** Encloses every value, a null too. */
  private TextColumn enclose(TextColumn values) {
    byte[] enclosure = marks.enclosure().getBytes(UTF_8);
    byte[] escape = (marks.escape().isEmpty() ? marks.enclosure() : marks.escape()).getBytes(UTF_8);
    byte[] bytes = values.bytes();
    TextColumn.Builder enclosed = new TextColumn.Builder(values.size(), (int) values.bytesUsed());
    ByteSink sink = enclosed.sink();
    for (int row = 0; row < values.size(); row++) {
      sink.put(enclosure);
      int done = values.start(row);
      int end = done + values.lengthOrZero(row);
      for (int at = done; at < end; at++) {
        if ((bytes[at] == enclosure[0] || bytes[at] == escape[0])
            && (Words.startsWith(bytes, at, end, enclosure)
                || Words.startsWith(bytes, at, end, escape))) {
          sink.put(bytes, done, at - done);
          sink.put(escape);
          done = at;
        }
      }
      sink.put(bytes, done, end - done);
      sink.put(enclosure);
      enclosed.endValue();
    }
    return enclosed.build();
  }
}
