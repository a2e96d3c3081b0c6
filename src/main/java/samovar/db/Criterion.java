package samovar.db;

import java.util.List;
import java.util.StringJoiner;
import samovar.data.Failure;
import samovar.model.Unsupported;

/**
 * One test in a WHERE clause: a column against the fields of a row.
 *
 * @param fields none for IS NULL, two for BETWEEN, and otherwise one
 */
public record Criterion(String column, Test test, List<String> fields, Nulls nulls) {
  /** The comparisons, with their SQL. */
  public enum Test {
    EQUAL("=", 1),
    DIFFERENT("<>", 1),
    LESS("<", 1),
    AT_MOST("<=", 1),
    GREATER(">", 1),
    AT_LEAST(">=", 1),
    LIKE("LIKE", 1),
    BETWEEN("BETWEEN", 2),
    IS_NULL("IS NULL", 0),
    IS_NOT_NULL("IS NOT NULL", 0);

    private final String operator;
    private final int operands;

    Test(String operator, int operands) {
      this.operator = operator;
      this.operands = operands;
    }

    public static Test of(String operator) {
      for (Test test : values()) {
        if (test.operator.equalsIgnoreCase(operator.strip())) {
          return test;
        }
      }
      throw new Unsupported("the comparison " + operator);
    }
  }

  /** What a null in the column matches. */
  public enum Nulls {
    NOTHING,
    NULL,
    ANYTHING
  }

  /** Takes as many of the two fields as the test needs. */
  public static Criterion of(String column, Test test, String field, String upperField) {
    return new Criterion(
        column, test, List.of(field, upperField).subList(0, test.operands), Nulls.NOTHING);
  }

  public static Criterion equal(String column, String field, Nulls nulls) {
    return new Criterion(column, Test.EQUAL, List.of(field), nulls);
  }

  public boolean isEquality() {
    return test == Test.EQUAL;
  }

  /** Each field that the criteria read, once. */
  public static List<String> fieldsOf(List<Criterion> criteria) {
    return criteria.stream().flatMap(key -> key.fields.stream()).distinct().toList();
  }

  public static List<Criterion> requireAny(List<Criterion> criteria) {
    if (criteria.isEmpty()) {
      throw new Failure("the step has no key to find rows by. Add one.");
    }
    return criteria;
  }

  Criterion forValueThatIsNotNull() {
    return nulls == Nulls.NULL ? new Criterion(column, test, fields, Nulls.NOTHING) : this;
  }

  static String where(List<Criterion> criteria, Operands operands) {
    StringJoiner all = new StringJoiner(" AND ");
    requireAny(criteria).forEach(key -> all.add(key.sql(operands)));
    return all.toString();
  }

  private String sql(Operands operands) {
    String name = operands.column(column);
    StringJoiner plain = new StringJoiner(" AND ", name + " " + test.operator + " ", "");
    fields.forEach(field -> plain.add(operands.value(field, column)));
    return switch (nulls) {
      case NOTHING -> plain.toString();
      case NULL ->
          "(%s OR (%s IS NULL AND %s))"
              .formatted(plain, name, operands.isNull(fields.get(0), column));
      case ANYTHING -> "(%s OR %s IS NULL)".formatted(plain, name);
    };
  }
}
