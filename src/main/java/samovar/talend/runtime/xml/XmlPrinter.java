package samovar.talend.runtime.xml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.Guard;
import samovar.data.convert.Conversions;
import samovar.files.xml.XmlText;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.xml.TreePrinter.Content;
import samovar.talend.runtime.xml.TreePrinter.Form;

/** Prints a tree as XML. Its text can be taken at any time. */
public final class XmlPrinter implements TreePrinter {
  /** The space between elements. */
  public enum Layout {
    COMPACT("", ""),
    /** As tFileOutputXML has it, which also escapes quotes in text. */
    LINES("\n", ""),
    INDENTED("\n", "  ");

    private final String lineEnd;
    private final String indent;

    Layout(String lineEnd, String indent) {
      this.lineEnd = lineEnd;
      this.indent = indent;
    }
  }

  /** What becomes of an element without attributes or content. */
  public enum Empty {
    LEFT_OUT,
    /** One that holds the empty string has two tags. */
    LEFT_OUT_IF_NULL,
    ONE_TAG,
    TWO_TAGS
  }

  private final String prolog;
  private final Layout layout;
  private final Empty empty;
  private final Charset charset;
  private final XmlText escapes;
  private final Guard guard;
  private final Set<String> checkedNames = new HashSet<>();
  private final StringBuilder text = new StringBuilder();

  /** The elements that have not ended. Those from {@link #shown} on may yet be left out. */
  private final List<String> open = new ArrayList<>();

  private int shown;
  private boolean inStartTag;
  private boolean afterChild;

  /** The {@code prolog} follows the declaration; with null there is neither. */
  public XmlPrinter(
      JobRun job, String encoding, @Nullable String prolog, Layout layout, Empty empty) {
    this.prolog = prolog == null ? "" : XmlText.declaration(encoding) + "\n" + prolog;
    this.layout = layout;
    this.empty = empty;
    charset = Conversions.charset(encoding);
    escapes = new XmlText(XmlText.Style.FIELD, charset);
    guard = job.context().guard();
  }

  @Override
  public void start(String name, Map<String, String> attributes, @Nullable Content content) {
    open.add(checked(name));
    if (attributes.isEmpty() && leavesOut(content) && open.size() > 1) {
      return;
    }
    while (shown < open.size()) {
      endStartTag();
      text.append(shown == 0 ? prolog : "");
      startLine(shown > 0);
      text.append('<').append(open.get(shown++));
      inStartTag = true;
    }
    attributes.forEach(
        (key, value) ->
            text.append(' ')
                .append(checked(key))
                .append("=\"")
                .append(escape(key, value, true))
                .append('"'));
    afterChild = false;
    if (content != null) {
      endStartTag();
      text.append(
          content.form() == Form.MARKUP
              ? encodable(content.text())
              : escape(name, content.text(), false));
    }
  }

  @Override
  public void end() {
    String name = open.remove(open.size() - 1);
    if (shown <= open.size()) {
      return;
    }
    shown--;
    if (inStartTag && (empty == Empty.ONE_TAG || empty == Empty.LEFT_OUT)) {
      text.append("/>");
      inStartTag = false;
    } else {
      endStartTag();
      startLine(afterChild);
      text.append("</").append(name).append('>');
    }
    afterChild = true;
    text.append(open.isEmpty() ? layout.lineEnd : "");
  }

  @Override
  public String take() {
    String taken = text.toString();
    text.setLength(0);
    return taken;
  }

  /** A whole document of XML that is ready made. */
  String document(String root) {
    return prolog + encodable(root);
  }

  private boolean leavesOut(@Nullable Content content) {
    return switch (empty) {
      case LEFT_OUT -> content == null || content.text().isEmpty();
      case LEFT_OUT_IF_NULL -> content == null;
      case ONE_TAG, TWO_TAGS -> false;
    };
  }

  private void endStartTag() {
    if (inStartTag) {
      text.append('>');
      inStartTag = false;
    }
  }

  private void startLine(boolean due) {
    if (due) {
      text.append(layout.lineEnd).append(layout.indent.repeat(shown));
    }
  }

  private String checked(String name) {
    return checkedNames.add(name) ? XmlText.checkName(name, guard) : name;
  }

  private String escape(String name, String value, boolean inAttribute) {
    String escaped = escapes.escape(name, value, inAttribute);
    if (value.indexOf('"') < 0 && value.indexOf('\'') < 0) {
      return escaped;
    }
    escaped = escaped.replace("&#34;", "&quot;");
    return layout == Layout.LINES
        ? escaped.replace("\"", "&quot;").replace("'", "&apos;")
        : escaped;
  }

  private String encodable(String markup) {
    CharsetEncoder encoder = charset.newEncoder();
    if (encoder.canEncode(markup)) {
      return markup;
    }
    return markup
        .codePoints()
        .mapToObj(
            next ->
                encoder.canEncode(Character.toString(next))
                    ? Character.toString(next)
                    : "&#" + next + ";")
        .collect(Collectors.joining());
  }
}
