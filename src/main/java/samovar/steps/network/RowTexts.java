package samovar.steps.network;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.StepContext;
import samovar.net.Pair;
import samovar.steps.InputField;

/** Reads the fields that a step's settings name, as text by their masks. */
final class RowTexts {

  private final Schema schema;
  private final StepContext context;
  private final Map<String, InputField> readers = new HashMap<>();

  RowTexts(Schema schema, StepContext context) {
    this.schema = schema;
    this.context = context;
  }

  /** Fails unless these fields are there. An empty name stands for no field. */
  RowTexts with(String... fields) {
    for (String field : fields) {
      if (!field.isEmpty()) {
        readers.put(field, new InputField(context.resolve(field), schema, context.conversions()));
      }
    }
    return this;
  }

  /** As {@link #with}, for the fields that are the values of pairs. */
  RowTexts withValuesOf(List<Pair> pairs) {
    for (Pair pair : pairs) {
      with(required(pair.text(), "the value of '" + pair.name() + "'"));
    }
    return this;
  }

  static String required(String field, String what) {
    if (field.isEmpty()) {
      throw new Failure("no field is chosen for " + what + ". Choose one.");
    }
    return field;
  }

  Values at(Batch batch, int row) {
    return new Values(batch, row);
  }

  /** One row. */
  final class Values {
    private final Batch batch;
    private final int row;

    private Values(Batch batch, int row) {
      this.batch = batch;
      this.row = row;
    }

    @Nullable Object value(String field) {
      InputField reader = readers.get(field);
      return reader == null ? null : reader.value(batch, row);
    }

    @Nullable String orNull(String field) {
      InputField reader = readers.get(field);
      return reader == null ? null : reader.text(batch, row);
    }

    String text(String field) {
      return requireNonNullElse(orNull(field), "");
    }

    /** The pairs with values in place of the names of fields. */
    List<Pair> pairs(List<Pair> settings) {
      return settings.stream()
          .map(pair -> new Pair(context.resolve(pair.name()), orNull(pair.text())))
          .toList();
    }
  }
}
