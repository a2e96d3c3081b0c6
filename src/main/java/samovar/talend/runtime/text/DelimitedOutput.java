package samovar.talend.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.files.Compression;
import samovar.files.OutputFile;
import samovar.files.TextWriter;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.parallel.InOrder;
import samovar.steps.output.LineFormat;
import samovar.steps.output.LinePrinter;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.OutputNames;

/**
 * tFileOutputDelimited. It opens its file, and writes the header, before any row.
 *
 * @param rowsPerFile 0 for one file; otherwise their names end in 0, 1 and so on
 */
public record DelimitedOutput(
    List<ValueText> columns, Target target, Marks marks, @Nullable String header, int rowsPerFile)
    implements Step {
  /** The file, and how it is written. */
  public record Target(
      Path path,
      String encoding,
      OutputFile.Mode mode,
      boolean zips,
      boolean createsFolder,
      boolean mustBeNew,
      boolean removedIfEmpty) {}

  /** The enclosure is empty without the CSV option. Only a positional file has slots. */
  public record Marks(
      String fieldSeparator,
      String rowSeparator,
      String enclosure,
      String escape,
      List<Slot> slots) {}

  @Override
  public void prepare(StepContext context) {
    context.local(Parts.class, () -> new Parts(context));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(context.local(Parts.class, () -> new Parts(context)), context);
  }

  private final class Writing implements Operator {
    private final Parts parts;
    private final InOrder<TextColumn> printed;
    private final List<ColumnPrinter> printers = new ArrayList<>();
    private final Schema texts;
    private final LinePrinter lines;

    Writing(Parts parts, StepContext context) {
      this.parts = parts;
      printed = context.run().workers().inOrder(parts::write);
      List<Field> fields = new ArrayList<>();
      for (ValueText column : columns) {
        Slot slot = marks.slots().isEmpty() ? null : marks.slots().get(printers.size());
        printers.add(new ColumnPrinter(column, marks, slot, context.conversions()));
        fields.add(Field.of(column.attribute().name(), Type.STRING));
      }
      texts = new Schema(fields);
      LineFormat format =
          new LineFormat(
              marks.fieldSeparator(),
              "",
              marks.rowSeparator(),
              false,
              false,
              LineFormat.Padding.OFF,
              false,
              List.of());
      lines = new LinePrinter(format, texts, context);
    }

    @Override
    public Schema schema() {
      return Schema.EMPTY;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      printed.add(() -> print(batch));
    }

    @Override
    public void idle(Output out) {
      printed.drain();
    }

    @Override
    public void finish(Output out) {
      printed.drain();
      parts.finish();
    }

    private TextColumn print(Batch batch) {
      Column[] cells = new Column[printers.size()];
      Arrays.setAll(cells, index -> printers.get(index).print(batch.column(index)));
      return lines.print(new Batch(texts, batch.size(), cells));
    }
  }

  /** The file that is open, and those after it where the output is split. */
  private final class Parts implements AutoCloseable {
    private final TextWriter.Registry registry;
    private final Counters counters;
    private TextWriter writer;
    private boolean isNew;
    private long rows;

    Parts(StepContext context) {
      registry = new TextWriter.Registry(context.run());
      counters = context.counters();
      writer = open();
    }

    void write(TextColumn lines) {
      int from = 0;
      while (from < lines.size()) {
        int to = lines.size();
        if (rowsPerFile > 0) {
          if (rows > 0 && rows % rowsPerFile == 0) {
            registry.finish(writer);
            writer = open();
          }
          to = (int) Math.min(to, from + rowsPerFile - rows % rowsPerFile);
        }
        int end = lines.start(to - 1) + lines.length(to - 1);
        writer.write(lines.bytes(), lines.start(from), end - lines.start(from));
        rows += to - from;
        from = to;
      }
      counters.add(Counters.Kind.OUTPUT, lines.size());
    }

    void finish() {
      registry.finish(writer);
      if (rows == 0 && target.removedIfEmpty() && isNew) {
        try {
          Files.delete(path());
        } catch (IOException e) {
          throw Failure.cannot("remove " + path(), e);
        }
      }
    }

    @Override
    public void close() {
      registry.close();
    }

    private TextWriter open() {
      Path path = path();
      boolean exists = path.toFile().exists();
      boolean appends = target.mode() == OutputFile.Mode.APPEND;
      if (exists && target.mustBeNew() && !appends) {
        throw new Failure(
            path
                + " exists already. Remove it, or turn off the component's \"Throw an error if the file already exists\".");
      }
      isNew = !exists || !appends;
      TextWriter opened =
          registry.open(
              path,
              new TextWriter.Options(
                  Conversions.charset(target.encoding()),
                  target.zips() ? Compression.ZIP : Compression.NONE,
                  target.path().toFile().getName(),
                  target.mode(),
                  target.createsFolder()));
      if (header != null) {
        opened.writeHeader((header + marks.rowSeparator()).getBytes(UTF_8));
      }
      return opened;
    }

    private Path path() {
      Path plain =
          rowsPerFile > 0 ? OutputNames.numbered(target.path(), rows / rowsPerFile) : target.path();
      return target.zips() ? OutputNames.zipped(plain) : plain;
    }
  }
}
