package samovar.talend.component;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Struct;
import samovar.talend.item.Mapper;
import samovar.talend.row.JavaType;

/** The Vars and the output tables of a tMap. All outputs are computed before the first is sent. */
final class MapOutputs {
  /** The row that a table fills, and what then becomes of it. */
  record Outlet(Struct row, Consumer<Code> sending) {
    static Outlet of(Link link) {
      return new Outlet(link.row(), code -> code.send(link));
    }
  }

  /**
   * A table that leads somewhere.
   *
   * @param row the outlet's own, unless the table is joined to another
   */
  private record Target(Mapper.Table table, Link link, Outlet outlet, Struct row) {
    String isDue() {
      return "due_" + row;
    }

    boolean isJoined() {
      return !table.isJoinTableOf.isEmpty();
    }

    boolean isOrdinary() {
      return !table.reject && !table.rejectInnerJoin;
    }
  }

  private final Node node;
  private final List<Target> targets = new ArrayList<>();
  private final List<Target> errorTargets = new ArrayList<>();
  private final List<Mapper.Entry> variables = new ArrayList<>();

  MapOutputs(Node node, Mapper mapper, Function<Link, Outlet> outlets) {
    this.node = node;
    mapper.varTables.forEach(table -> variables.addAll(table.entries));
    for (Mapper.Table table : mapper.outputTables) {
      String flow = table.isJoinTableOf.isEmpty() ? table.name : table.isJoinTableOf;
      for (Link link : node.outputs()) {
        if (link.kind().carriesRows() && link.label().equals(flow)) {
          Outlet outlet = outlets.apply(link);
          Struct row =
              table.isJoinTableOf.isEmpty()
                  ? outlet.row()
                  : outlet.row().named(table.name + "_" + node);
          (table.isErrorRejectTable ? errorTargets : targets)
              .add(new Target(table, link, outlet, row));
        }
      }
    }
  }

  void begin(Code code) {
    code.add("%s.clear();", code.declare(vars()));
    targets.forEach(target -> code.declare(target.row()));
    if (node.isOn("ENABLE_AUTO_CONVERT_TYPE")) {
      for (Target target : targets) {
        target
            .row()
            .columns()
            .forEach(column -> Columns.declareText(textOf(target, column), column, code));
      }
    }
  }

  /** The Java in {@code lost} says whether an inner join has failed. */
  void write(String lost, Code code) {
    targets.forEach(target -> code.add("boolean %s;", target.isDue()));
    code.add("{ var Var = %s;", vars());
    for (Mapper.Entry variable : variables) {
      if (!Java.isBlank(variable.expression)) {
        code.add(
            "Var.%s = %s;",
            variable.name, Java.expression(node + ", Var." + variable.name, variable.expression));
      }
    }
    StringJoiner taken = new StringJoiner(" || ", "(", ")").add(lost);
    for (Target target : targets) {
      if (target.isOrdinary()) {
        compute(target, "!" + lost, code);
        taken.add(target.isDue());
      }
    }
    for (Target target : targets) {
      if (!target.isOrdinary()) {
        compute(
            target,
            Java.of(
                "(%s && %s || %s && !%s)",
                target.table().rejectInnerJoin, lost, target.table().reject, taken),
            code);
      }
    }
    code.add("}");
    targets.stream().filter(target -> !target.isJoined()).forEach(target -> send(target, code));
  }

  /** What becomes of a row whose expression has thrown {@code problem}. */
  void writeError(String problem, Code code) {
    if (errorTargets.isEmpty()) {
      code.add("$job.tolerateThrown(\"#\", %s);", problem);
    }
    for (Target target : errorTargets) {
      code.add("{ var Var = %s;", vars());
      assign(target, code);
      target
          .row()
          .find("errorMessage")
          .ifPresent(
              column -> code.add("%s.errorMessage = %s.getMessage();", target.row(), problem));
      target
          .row()
          .find("errorStackTrace")
          .ifPresent(
              column -> code.add("%s.errorStackTrace = %s.toString();", target.row(), problem));
      code.add("}");
      target.outlet().sending().accept(code);
    }
  }

  private void compute(Target target, String condition, Code code) {
    code.add(
        "if (%s = %s && %s) {", target.isDue(), condition, RowMap.filter(node, target.table()));
    assign(target, code);
    code.add("}");
  }

  private void assign(Target target, Code code) {
    Map<String, Mapper.Entry> entries = new HashMap<>();
    target.table().entries.forEach(entry -> entries.put(entry.name, entry));
    for (SchemaColumn column : target.row().columns()) {
      Mapper.Entry entry = entries.get(column.name());
      String value = column.nothing();
      if (entry != null && !Java.isBlank(entry.expression)) {
        value = RowMap.expression(node, target.table(), entry);
        if (node.isOn("ENABLE_AUTO_CONVERT_TYPE") && !target.table().isErrorRejectTable) {
          value = Columns.converted(value, column, textOf(target, column));
        }
      }
      code.add("%s = %s;", target.row().field(column.name()), value);
    }
  }

  /**
   * The rows of joined tables follow that of the first, in a loop, so that what follows is written
   * once.
   */
  private void send(Target first, Code code) {
    List<Target> joined =
        targets.stream()
            .filter(target -> target.isJoined() && target.link().equals(first.link()))
            .toList();
    if (joined.isEmpty()) {
      code.add("if (%s) {", first.isDue());
    } else {
      String turn = "turn_" + first.row();
      code.add("for (int %1$s = 0; %1$s <= %2$s; %1$s++) {", turn, joined.size());
      code.add("if (%s == 0 && !%s) continue;", turn, first.isDue());
      for (int index = 0; index < joined.size(); index++) {
        code.add("if (%s == %s) { if (!%s) continue;", turn, index + 1, joined.get(index).isDue());
        code.copy(joined.get(index).row(), first.row());
        code.add("}");
      }
    }
    first.outlet().sending().accept(code);
    code.add("}");
  }

  private Struct vars() {
    return new Struct(
        "Var_" + node,
        variables.stream()
            .map(entry -> SchemaColumn.of(entry.name, JavaType.named(entry.type), entry.nullable))
            .toList());
  }

  private static String textOf(Target target, SchemaColumn column) {
    return "text_" + target.row() + "$" + column.name();
  }
}
