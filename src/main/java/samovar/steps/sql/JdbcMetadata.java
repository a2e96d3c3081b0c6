package samovar.steps.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.MetadataQuery;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Joins each row to what the driver lists for it, such as tables or columns.
 *
 * @param names the new fields, one for each column of the query
 * @param arguments may hold variables; with {@code fromFields}, they are fields or empty
 * @param keepsUnmatched whether a row for which nothing is listed goes on
 */
public record JdbcMetadata(
    ConnectionSettings connection,
    MetadataQuery query,
    List<String> names,
    List<String> arguments,
    boolean fromFields,
    boolean removesFields,
    boolean keepsUnmatched)
    implements Step {

  @Override
  public void prepare(StepContext context) {
    Database.of(connection, context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Map<String, RowTexts> fields = new HashMap<>();
    for (String argument : arguments) {
      if (fromFields && !argument.isEmpty()) {
        fields.put(argument, new RowTexts(input, argument, "an argument", context));
      }
    }
    int[] kept = input.indexesWithout(removesFields ? List.copyOf(fields.keySet()) : List.of());
    Schema passed = input.project(kept);
    Schema output =
        passed.plus(
            IntStream.range(0, names.size())
                .mapToObj(i -> Field.of(names.get(i), MetadataQuery.typeOf(query.columns().get(i))))
                .toList());
    return new Operator() {
      @Override
      public Schema schema() {
        return output;
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        Batch rest = batch.project(passed, kept);
        BatchBuilder rows = new BatchBuilder(output);
        for (int row = 0; row < batch.size(); row++) {
          context.cancellation().check();
          for (@Nullable Object[] values : listFor(batch, row)) {
            rows.copyRow(rest, row, values);
            if (rows.isFull(context.batchRows())) {
              out.emit(rows.build());
            }
          }
        }
        out.emit(rows.build());
      }

      private List<@Nullable Object[]> listFor(Batch batch, int row) {
        List<String> given = new ArrayList<>();
        for (String argument : arguments) {
          RowTexts field = fields.get(argument);
          given.add(field == null ? context.resolve(argument) : field.get(batch, row));
        }
        List<@Nullable Object[]> found = query.run(Database.of(connection, context), given);
        return found.isEmpty() && keepsUnmatched
            ? Collections.singletonList(new Object[names.size()])
            : found;
      }
    };
  }
}
