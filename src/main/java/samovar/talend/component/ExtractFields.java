package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.text.Fields;

/**
 * The components that split one column: by a separator, by positions or by the groups of a regular
 * expression. The pieces go to the columns that the input lacks.
 */
final class ExtractFields extends Counting {
  ExtractFields(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    Struct pieces = pieces(code);
    code.add("var parser_# = %s;", TextSettings.parser(node, pieces));
    code.add("var splitter_# = %s;", splitter());
  }

  @Override
  void row(Code code) {
    Struct pieces = pieces(code);
    Struct out = code.out();
    String source = code.in().field(node.text("FIELD"));
    code.add("if (%s != null || !%s) {", source, node.isOn("IGNORE_SOURCE_NULL"));
    code.add(
        "String problem_# = %s.extract(%s, splitter_#, parser_#, %s, %s);",
        Fields.class, source, node.isOn("CHECK_FIELDS_NUM"), pieces);
    code.copy(code.in().compatibleWith(out), out);
    code.copy(pieces, out);
    code.add("if (problem_# == null) {");
    code.sendOut();
    code.add("} else {");
    code.reject(
        out,
        node.isOn("DIE_ON_ERROR"),
        code.expand("problem_# + \" - Line: \" + (nb_line_# - 1)"),
        code.expand("problem_#"));
    code.add("} }");
  }

  private Struct pieces(Code code) {
    Struct in = code.in();
    return code.declare(
        new Struct(
            "pieces_" + node,
            code.out().columns().stream()
                .filter(column -> in.find(column.name()).isEmpty())
                .toList()));
  }

  private String splitter() {
    return switch (node.component()) {
      case "tExtractRegexFields" -> Java.call(Fields.class, "groups", node.required("REGEX"));
      case "tExtractPositionalFields" -> TextSettings.positions(node);
      default -> Java.call(Fields.class, "splitter", node.required("FIELDSEPARATOR"));
    };
  }
}
