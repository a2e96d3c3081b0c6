package samovar.steps.sql;

import java.nio.charset.Charset;
import java.util.List;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Schema;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.Sql;
import samovar.db.SqlScript;
import samovar.files.InputFile;
import samovar.files.text.WholeText;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.database.ExecuteSql.CountField;

/**
 * Runs the script that each row holds.
 *
 * @param fromFile whether the field holds the name of the script's file
 * @param commitSize rows in each transaction, where 0 commits each statement
 * @param countFields the new fields that tell how many rows the script touched
 */
public record ExecuteRowSql(
    ConnectionSettings connection,
    String sqlField,
    boolean fromFile,
    boolean oneStatement,
    int commitSize,
    List<CountField> countFields)
    implements Step {
  @Override
  public void prepare(StepContext context) {
    Database database = Database.of(connection, context);
    if (commitSize > 0) {
      database.begin();
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Database database = Database.of(connection, context);
    RowTexts texts = new RowTexts(input, sqlField, "the SQL", context);
    RowStatements statements = new RowStatements(database, context, "ExecSQLRow001");
    BatchBuilder done = new BatchBuilder(input.plus(CountField.fields(countFields)));
    return new Operator() {
      private long succeeded;

      @Override
      public Schema schema() {
        return done.schema();
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        for (int i = 0; i < batch.size(); i++) {
          int row = i;
          Runnable work =
              () -> done.copyRow(batch, row, run(texts.get(batch, row), database, context));
          // Kettle commits after the first row, and counts from there.
          if (statements.succeed(batch, row, out, work)
              && commitSize > 0
              && succeeded++ % commitSize == 0) {
            database.commit();
          }
        }
        out.emit(done.build());
      }

      @Override
      public void finish(Output out) {
        stopped();
      }

      @Override
      public void stopped() {
        if (commitSize > 0) {
          database.commit();
        }
      }
    };
  }

  private Object[] run(String value, Database database, StepContext context) {
    if (value.isEmpty()) {
      throw new BadValue(sqlField, fromFile ? "it names no file" : "it holds no SQL");
    }
    String text =
        fromFile
            ? WholeText.withoutMark(
                WholeText.of(
                    InputFile.named(value, context.run()),
                    Charset.defaultCharset(),
                    context.guard()))
            : value;
    SqlScript script = SqlScript.of(text, oneStatement, connection.dialect());
    return CountField.values(countFields, script.run(database, Sql.NO_PARAMETERS));
  }

  @Override
  public boolean readsFiles() {
    return fromFile;
  }
}
