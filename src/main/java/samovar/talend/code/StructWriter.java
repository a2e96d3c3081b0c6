package samovar.talend.code;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import samovar.talend.graph.Java;
import samovar.talend.graph.SchemaColumn;
import samovar.talend.graph.Struct;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.Row;
import samovar.talend.row.ValueReader;
import samovar.talend.row.ValueWriter;

/** Writes the class of a row, under the name that it has in Talend, and the field that holds it. */
final class StructWriter {
  private static final String TEMPLATE =
      """
      private %1$sStruct %1$s = new %1$sStruct();
      public final class %1$sStruct extends %2$s {
        %3$s
        public java.util.List<%4$s> attributes() { return java.util.List.of(%5$s); }
        public Object get(int $column) { switch ($column) { %6$s default: return null; } }
        public void set(int $column, Object $value) { switch ($column) { %7$s } }
        public void load(%8$s $in) { %9$s }
        public void store(%10$s $out) { %11$s }
        public void clear() { %12$s }
      }""";

  private StructWriter() {}

  static String write(Struct row, Predicate<SchemaColumn> isRead, String usersCode) {
    return Java.of(
        TEMPLATE,
        row,
        Row.class,
        forEach(row, (index, column) -> field(column.javaType(), column.name(), usersCode)),
        Attribute.class,
        row.columns().stream().map(SchemaColumn::attribute).toList(),
        forEach(row, (index, column) -> "case " + index + ": return " + column.name() + ";"),
        forEach(row, StructWriter::set),
        ValueReader.class,
        forEach(row, (index, column) -> isRead.test(column) ? load(column) : "$in.skip();"),
        ValueWriter.class,
        forEach(row, (index, column) -> store(column, column.name(), "$out")),
        forEach(row, (index, column) -> column.name() + " = " + column.nothing() + ";"));
  }

  /** A public field, with a getter if users' code seems to call it. */
  static String field(String type, String name, String usersCode) {
    Java.identifier("column or variable", name);
    String getter = "get" + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    String field = Java.of("public %s %s;", type, name);
    return usersCode.contains("." + getter + "()") && !getter.equals("getClass")
        ? Java.of("%s public %s %s() { return %s; }", field, type, getter, name)
        : field;
  }

  static String store(SchemaColumn column, String value, String writer) {
    String put =
        switch (column.type()) {
          case STRING -> "putText(%s)";
          case CHARACTER -> "putText(String.valueOf(%s))";
          case BYTE, SHORT, INTEGER, LONG -> "putLong(%s)";
          case FLOAT, DOUBLE -> "putDouble(%s)";
          case BIG_DECIMAL -> "putDecimal(%s)";
          case BOOLEAN -> "putLong(%s ? 1 : 0)";
          case DATE -> "putLong(%s.getTime())";
          case BYTES -> "putBytes(%s)";
          case OBJECT, LIST, DOCUMENT -> "putObject(%s)";
        };
    String statement = writer + "." + Java.of(put, value) + ";";
    return column.isPrimitive()
        ? statement
        : Java.of("if (%s == null) %s.putNull(); else %s", value, writer, statement);
  }

  private static String load(SchemaColumn column) {
    JavaType type = column.type();
    String next =
        switch (type) {
          case STRING -> "$in.nextText()";
          case CHARACTER -> "$in.nextText().charAt(0)";
          case BYTE, SHORT, INTEGER, LONG -> "(" + type.primitive() + ") $in.nextLong()";
          case FLOAT, DOUBLE -> "(" + type.primitive() + ") $in.nextDouble()";
          case BIG_DECIMAL -> "$in.nextDecimal()";
          case BOOLEAN -> "$in.nextLong() != 0";
          case DATE -> "new java.util.Date($in.nextLong())";
          case BYTES -> "$in.nextBytes()";
          case OBJECT, LIST, DOCUMENT -> "(" + type.className() + ") $in.nextObject()";
        };
    return Java.of(
        "if ($in.skipNull()) %1$s = %2$s; else %1$s = %3$s;",
        column.name(), column.nothing(), next);
  }

  private static String set(int index, SchemaColumn column) {
    String value = "(" + column.type().className() + ") $value";
    return Java.of(
        "case %s: %s = %s; break;",
        index,
        column.name(),
        column.isPrimitive() ? "$value == null ? " + column.nothing() + " : " + value : value);
  }

  private static String forEach(Struct row, BiFunction<Integer, SchemaColumn, String> piece) {
    StringJoiner pieces = new StringJoiner("\n");
    for (int index = 0; index < row.columns().size(); index++) {
      pieces.add(piece.apply(index, row.columns().get(index)));
    }
    return pieces.toString();
  }
}
