package samovar.steps.expression;

import java.util.ArrayList;
import java.util.List;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;

/**
 * A field that a formula or a Java expression computes.
 *
 * @param replaced the input field that takes the result and keeps its own type; or empty
 */
public record Derivation(Field field, String source, String replaced) {
  /**
   * The output of a step.
   *
   * @param places the index of each derivation's result
   */
  record Layout(Schema schema, List<Integer> places) {
    Field result(int derivation) {
      return schema.field(places.get(derivation));
    }

    /** The input rows with a column for each derivation. */
    Batch assemble(Batch input, List<Column> results) {
      Column[] columns = input.storedColumns(schema.size());
      for (int i = 0; i < results.size(); i++) {
        columns[places.get(i)] = results.get(i);
      }
      return new Batch(schema, input.size(), columns);
    }
  }

  static Layout layOut(List<Derivation> derivations, Schema input) {
    Schema schema = input;
    List<Integer> places = new ArrayList<>();
    for (Derivation derivation : derivations) {
      Field field = derivation.field();
      if (field.name().isEmpty()) {
        throw new Failure(BadValue.quote(derivation.source()) + " has no field name. Give it one.");
      }
      if (derivation.replaced().isEmpty()) {
        places.add(schema.size());
        schema = schema.plus(field);
      } else {
        int index = input.indexOf(derivation.replaced());
        Field kept = input.field(index).eager().withSize(field.length(), field.precision());
        places.add(index);
        schema = schema.with(index, kept.withOrigin(""));
      }
    }
    return new Layout(schema, places);
  }
}
