package samovar.steps.join;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;

/**
 * The schema of inputs that must all have the same fields. As in Kettle, an input without rows need
 * not.
 */
final class SameLayout {
  private final List<Schema> inputs;
  private @Nullable Schema schema;

  SameLayout(List<Schema> inputs) {
    this.inputs = inputs;
    if (inputs.stream().allMatch(input -> input.hasLayoutOf(inputs.get(0)))) {
      schema = inputs.isEmpty() ? Schema.EMPTY : Schema.merged(inputs);
    }
  }

  /** Null while the inputs differ and none has had rows. */
  @Nullable Schema schema() {
    return schema;
  }

  /** The schema, which the first input decides if no rows have. */
  Schema settled() {
    return schema != null ? schema : settle(inputs.get(0));
  }

  Batch conform(Batch batch, String source) {
    Schema wanted = schema != null ? schema : settle(batch.schema());
    if (!batch.schema().hasLayoutOf(wanted)) {
      throw new Failure(
          "the rows of '"
              + source
              + "' have the fields "
              + batch.schema()
              + ", where other rows have "
              + wanted
              + ". Give the streams the same layout, with Select values.");
    }
    return batch.convertedTo(wanted);
  }

  /** For inputs that differ, in each of which the text of a lazy field may mean something else. */
  private Schema settle(Schema chosen) {
    schema = chosen.map(Field::eager);
    return schema;
  }
}
