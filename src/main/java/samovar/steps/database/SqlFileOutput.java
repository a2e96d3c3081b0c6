package samovar.steps.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.db.ConnectionSettings;
import samovar.db.SqlText;
import samovar.files.Compression;
import samovar.files.FileNames;
import samovar.files.NamePattern;
import samovar.files.OutputFile;
import samovar.files.TextWriter;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Writes each row to a file as an INSERT statement, in the dialect of a connection that it never
 * opens.
 *
 * @param dateMask for all dates, or empty for each field's own
 */
public record SqlFileOutput(
    ConnectionSettings connection,
    String schemaName,
    String tableName,
    boolean createsTable,
    boolean truncates,
    String dateMask,
    boolean endsLines,
    Target target)
    implements Step {
  /**
   * The files.
   *
   * @param splitEvery rows in each, or 0 for one file; the first has one row less, as in Kettle
   * @param opensLate whether there is no file unless a row comes
   */
  public record Target(
      String name,
      NamePattern pattern,
      String encoding,
      int splitEvery,
      boolean appends,
      boolean createsFolder,
      boolean opensLate,
      boolean addsToResult) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writer(inputs.get(Operator.MAIN), context);
  }

  private final class Writer implements Operator {
    private final Schema schema;
    private final StepContext context;
    private final SqlText text;
    private final TextWriter.Registry files;
    private final StringBuilder pending = new StringBuilder();
    private @Nullable TextWriter file;
    private int filesOpened;
    private long rows;

    Writer(Schema schema, StepContext context) {
      this.schema = schema;
      this.context = context;
      String table = connection.names().table(schemaName, tableName, context);
      text = new SqlText(connection, table, schema, dateMask, context.conversions());
      files = TextWriter.Registry.of(context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      for (int row = 0; row < batch.size(); row++) {
        if (rows == 0) {
          pending.append(createsTable ? text.createTable() + "\n\n" : "");
          pending.append(truncates ? text.truncate() + "\n\n" : "");
        } else if (target.splitEvery() > 0 && (rows + 1) % target.splitEvery() == 0) {
          closeFile();
        }
        text.appendInsert(batch, row, pending);
        pending.append(endsLines ? "\n" : "");
        rows++;
      }
      writePending();
      context.counters().add(Counters.Kind.OUTPUT, batch.size());
      out.emit(batch);
    }

    @Override
    public void finish(Output out) {
      stopped();
    }

    @Override
    public void stopped() {
      if (rows > 0 || !target.opensLate()) {
        closeFile();
      }
    }

    private void closeFile() {
      files.finish(writePending());
      file = null;
    }

    private TextWriter writePending() {
      TextWriter writer = file != null ? file : open();
      file = writer;
      byte[] bytes = pending.toString().getBytes(UTF_8);
      pending.setLength(0);
      writer.write(bytes, 0, bytes.length);
      return writer;
    }

    private TextWriter open() {
      int split = target.splitEvery() > 0 ? filesOpened++ : NamePattern.NOT_SPLIT;
      String name =
          target.pattern().stem(target.name(), split, context) + target.pattern().suffix(context);
      Path path = FileNames.toPath(name, context.run());
      if (target.addsToResult()) {
        context.result().addFile(path, context.stepName());
      }
      return files.open(
          path,
          new TextWriter.Options(
              Conversions.charset(context.resolve(target.encoding())),
              Compression.NONE,
              "",
              OutputFile.Mode.of(target.appends(), context),
              target.createsFolder()));
    }
  }
}
