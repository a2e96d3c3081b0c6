package samovar.steps.database;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Printer;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.Sql;
import samovar.db.SqlScript;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Source;

/**
 * Runs a script once, before any row moves, or for each row. Each statement commits.
 *
 * @param arguments the fields that fill the question marks
 * @param countFields the new fields that tell how many rows the script touched
 */
public record ExecuteSql(
    ConnectionSettings connection,
    String sql,
    boolean replacesVariables,
    boolean oneStatement,
    boolean forEachRow,
    List<String> arguments,
    Filling filling,
    List<CountField> countFields)
    implements Step {

  /** How an argument takes the place of its question mark. */
  public enum Filling {
    /** Its text becomes part of the SQL. */
    PASTED,
    /** Likewise, but a String becomes a literal. */
    QUOTED,
    BOUND
  }

  /** A new field. */
  public record CountField(String name, SqlScript.Count count) {
    public static List<Field> fields(List<CountField> all) {
      return all.stream().map(one -> Field.of(one.name, Type.INTEGER).withSize(10, 0)).toList();
    }

    public static Object[] values(List<CountField> all, Map<SqlScript.Count, Long> counts) {
      return all.stream().map(one -> counts.getOrDefault(one.count, 0L)).toArray();
    }
  }

  private record RanOnce(Map<SqlScript.Count, Long> counts) {}

  @Override
  public boolean readsFields() {
    return forEachRow;
  }

  @Override
  public void prepare(StepContext context) {
    Database.of(connection, context);
    if (!forEachRow) {
      runOnce(context);
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Field> added = CountField.fields(countFields);
    if (forEachRow) {
      return forEachRow(inputs.get(Operator.MAIN), added, context);
    }
    BatchBuilder row = new BatchBuilder(new Schema(added));
    return new Source(
        row.schema(),
        out -> {
          row.addRow(valuesOf(runOnce(context).counts()));
          out.emit(row.build());
        });
  }

  private RanOnce runOnce(StepContext context) {
    Database database = Database.of(connection, context);
    SqlScript script = script(text(context));
    return context.local(RanOnce.class, () -> new RanOnce(script.run(database, Sql.NO_PARAMETERS)));
  }

  private Operator forEachRow(Schema input, List<Field> added, StepContext context) {
    Database database = Database.of(connection, context);
    int[] indexes = input.indexesOf(arguments);
    Schema values = input.project(indexes);
    Function<Batch, SqlScript> scripts = scripts(values, context);
    BatchBuilder done = new BatchBuilder(input.plus(added));
    return new Operator() {
      @Override
      public Schema schema() {
        return done.schema();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        for (int row = 0; row < batch.size(); row++) {
          Batch given = batch.slice(row, row + 1).project(values, indexes);
          try {
            Batch parameters = filling == Filling.BOUND ? given : Sql.NO_PARAMETERS;
            done.copyRow(batch, row, valuesOf(scripts.apply(given).run(database, parameters)));
          } catch (Failure problem) {
            out.reject(batch, row, Rejection.of(problem, "ExecSQL001"));
          }
        }
        out.emit(done.build());
      }
    };
  }

  /** The script for one row of arguments. */
  private Function<Batch, SqlScript> scripts(Schema values, StepContext context) {
    if (filling == Filling.BOUND) {
      SqlScript script = script(text(context));
      return row -> script;
    }
    String[] pieces = text(context).split("\\?", -1);
    if (pieces.length - 1 > values.size()) {
      throw new Failure(
          "the SQL has "
              + (pieces.length - 1)
              + " question marks, and "
              + values.size()
              + " fields are listed for them");
    }
    List<Printer> printers = values.fields().stream().map(context.conversions()::printer).toList();
    return row -> {
      StringBuilder filled = new StringBuilder(pieces[0]);
      for (int i = 0; i < pieces.length - 1; i++) {
        String value = Objects.toString(printers.get(i).convert(row.column(i).get(0)), "");
        boolean quotes = filling == Filling.QUOTED && values.field(i).type() == Type.STRING;
        filled.append(quotes ? connection.dialect().literal(value) : value).append(pieces[i + 1]);
      }
      return script(filled.toString());
    };
  }

  private String text(StepContext context) {
    return replacesVariables ? context.resolve(sql) : sql;
  }

  private SqlScript script(String text) {
    return SqlScript.of(text, oneStatement, connection.dialect());
  }

  private Object[] valuesOf(Map<SqlScript.Count, Long> counts) {
    return CountField.values(countFields, counts);
  }
}
