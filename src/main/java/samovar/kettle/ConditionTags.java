package samovar.kettle;

import java.util.List;
import java.util.Locale;
import samovar.data.Field;
import samovar.steps.condition.Comparison;
import samovar.steps.condition.Condition;

/** Translates a {@code <condition>}. */
final class ConditionTags {
  private ConditionTags() {}

  static Condition read(Tag tag) {
    List<Tag> parts = tag.all("conditions/condition");
    Condition condition = parts.isEmpty() ? comparison(tag) : read(parts.get(0));
    for (int i = 1; i < parts.size(); i++) {
      condition = chain(condition, parts.get(i).text("operator"), read(parts.get(i)));
    }
    // A comparison without a field is false, negated or not.
    boolean blank =
        parts.isEmpty() && tag.text("leftvalue").isEmpty() && !tag.text("function").equals("TRUE");
    return tag.flag("negated") && !blank ? new Condition.Not(condition) : condition;
  }

  /** Kettle takes an absent operator for AND, and skips a part that has a bare NOT. */
  private static Condition chain(Condition left, String operator, Condition right) {
    return switch (operator.strip().toUpperCase(Locale.ROOT)) {
      case "OR" -> new Condition.Chain(left, Condition.Junction.OR, right);
      case "XOR" -> new Condition.Chain(left, Condition.Junction.XOR, right);
      case "AND NOT" -> new Condition.Chain(left, Condition.Junction.AND, new Condition.Not(right));
      case "OR NOT" -> new Condition.Chain(left, Condition.Junction.OR, new Condition.Not(right));
      case "NOT" -> left;
      default -> new Condition.Chain(left, Condition.Junction.AND, right);
    };
  }

  private static Comparison comparison(Tag tag) {
    Comparison.Test test =
        switch (tag.text("function").strip()) {
          case "<>" -> Comparison.Test.NOT_EQUAL;
          case "<" -> Comparison.Test.LESS;
          case "<=" -> Comparison.Test.LESS_OR_EQUAL;
          case ">" -> Comparison.Test.GREATER;
          case ">=" -> Comparison.Test.GREATER_OR_EQUAL;
          default -> tag.choice("function", Comparison.Test.EQUAL);
        };
    return new Comparison(
        tag.text("leftvalue"), test, tag.text("rightvalue"), constant(tag.child("value")));
  }

  private static Comparison.Constant constant(Tag value) {
    Field field = Field.of(value.text("name", "constant"), CommonTags.type(value, "type"));
    field =
        field
            .withSize(value.integer("length", -1), value.integer("precision", -1))
            .withMask(value.text("mask", field.format().mask()));
    return new Comparison.Constant(field, value.flag("isnull") ? "" : value.text("text"));
  }
}
