package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.item.Item;
import samovar.talend.row.JavaType;
import samovar.talend.runtime.flow.ComplianceCheck;

/**
 * tSchemaComplianceCheck: against its own schema, a table of rules, or another schema by position.
 */
final class SchemaCheck extends Counting {
  SchemaCheck(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    node.refuse("FAST_DATE_CHECK", "the fastest date check");
    Struct in = code.in();
    List<String> rules = new ArrayList<>();
    for (int index = 0; index < in.columns().size(); index++) {
      ruleFor(index, in.columns().get(index).name()).ifPresent(rules::add);
    }
    code.add(
        "var check_# = %s;",
        Java.create(
            ComplianceCheck.class,
            "$job",
            in + ".attributes()",
            Java.list(rules),
            node.isOn("SUB_STRING"),
            node.isOn("STRICT_DATE_CHECK"),
            node.isOn("IGNORE_TIMEZONE")));
  }

  @Override
  void row(Code code) {
    code.add("if (check_#.passes(%s)) {", code.in());
    code.passOn();
    code.add("} else {");
    code.sendReject(
        code.in(), code.expand("check_#.errorCode()"), code.expand("check_#.errorMessage()"));
    code.add("}");
  }

  private Optional<String> ruleFor(int index, String name) {
    boolean emptyIsNull =
        node.isOn("ALL_EMPTY_ARE_NULL", true)
            || node.tickedColumns("EMPTY_NULL_TABLE", "EMPTY_NULL").contains(name);
    List<SchemaColumn> wanted =
        node.isOn("CHECK_ANOTHER") ? node.columnsOf("OTHER", "OTHER") : node.columns();
    if (index >= wanted.size()) {
      return Optional.empty();
    }
    SchemaColumn column = wanted.get(index);
    if (!node.isOn("CUSTOMER")) {
      return Optional.of(
          Java.create(ComplianceCheck.Rule.class, index, column.attribute(), emptyIsNull, true));
    }
    return node.table("CHECKCOLS").stream()
        .filter(rule -> rule.text("SCHEMA_COLUMN").equals(name))
        .findFirst()
        .map(
            rule ->
                Java.create(
                    ComplianceCheck.Rule.class,
                    index,
                    customized(column, rule),
                    emptyIsNull,
                    rule.isOn("MAX_LENGTH")));
  }

  private static String customized(SchemaColumn column, Settings rule) {
    Item.Column saved = new Item.Column();
    saved.length = column.saved().length;
    saved.precision = column.saved().precision;
    saved.pattern = rule.text("DATEPATTERN");
    return new SchemaColumn(
            column.name(), JavaType.named(rule.text("SELECTED_TYPE")), rule.isOn("NULLABLE"), saved)
        .attribute();
  }
}
