package samovar.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.files.Compression;
import samovar.files.NamePattern;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.parallel.InOrder;
import samovar.steps.InputField;

/**
 * Writes rows as delimited text, and passes them on.
 *
 * @param endingLine written last, without a line break
 */
public record TextFileOutput(
    Destination destination,
    LineFormat format,
    boolean hasHeader,
    boolean hasFooter,
    String endingLine)
    implements Step {

  /**
   * Which files are written.
   *
   * @param nameField if not empty, the field that gives each row's file in place of {@code name}
   * @param linesPerFile counting header and footer; 0 or blank for one file
   * @param opensAtStart whether the file exists even if no row comes
   */
  public record Destination(
      String name,
      String nameField,
      NamePattern pattern,
      String encoding,
      Compression compression,
      String linesPerFile,
      boolean appends,
      boolean createsFolder,
      boolean opensAtStart,
      boolean addsToResult) {

    /** In place of a name. No file can be called so. */
    static final String STANDARD_OUTPUT = "\0";

    /** What Kettle calls the servlet: the reply of a server, and else the standard output. */
    public Destination toStandardOutput() {
      return new Destination(
          STANDARD_OUTPUT,
          "",
          pattern,
          encoding,
          Compression.NONE,
          "",
          false,
          false,
          opensAtStart,
          false);
    }

    Destination unsplit() {
      return new Destination(
          name,
          nameField,
          pattern,
          encoding,
          compression,
          "",
          appends,
          createsFolder,
          opensAtStart,
          addsToResult);
    }
  }

  @Override
  public void prepare(StepContext context) {
    if (destination.opensAtStart() && destination.nameField().isEmpty()) {
      files(context).current();
    }
  }

  @Override
  public Split split() {
    boolean isApart = destination.pattern().addsCopy() && destination.nameField().isEmpty();
    return isApart && !destination.appends()
        ? new Split.ByCopies(destination.name(), destination.addsToResult())
        : Split.NONE;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(inputs.get(Operator.MAIN), context);
  }

  private TextFiles files(StepContext context) {
    return context.local(TextFiles.class, () -> new TextFiles(destination, context));
  }

  private record Printed(Batch batch, TextColumn lines) {}

  private final class Writing implements Operator {
    private final Schema schema;
    private final StepContext context;
    private final TextFiles files;

    /** Made at the first row: a file without rows is written whatever fields it names. */
    private @Nullable LinePrinter printer;

    private @Nullable InOrder<Printed> printing;
    private boolean passesOn = true;
    private long lines;

    Writing(Schema schema, StepContext context) {
      this.schema = schema;
      this.context = context;
      this.files = files(context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (printer == null || printing == null) {
        printer = new LinePrinter(format, schema, context);
        printing = context.run().workers().inOrder(printed -> write(printed, out));
      }
      LinePrinter ready = printer;
      printing.add(() -> new Printed(batch, ready.print(batch)));
    }

    @Override
    public void idle(Output out) {
      drain();
    }

    @Override
    public void finish(Output out) {
      drain();
      if (printer != null) {
        writeFooter();
      }
      String ending = context.resolve(endingLine);
      if (!ending.isBlank() && (printer != null || destination.nameField().isEmpty())) {
        writeLine(ending.getBytes(UTF_8));
      }
      files.finishAll();
    }

    @Override
    public void stopped() {
      passesOn = false;
      drain();
      files.finishAll();
    }

    private void drain() {
      if (printing != null) {
        printing.drain();
      }
    }

    private void write(Printed printed, Output out) {
      if (destination.nameField().isEmpty()) {
        writeSplit(printed.lines());
      } else {
        writeByName(printed);
      }
      if (passesOn) {
        out.emit(printed.batch());
      }
    }

    /** Kettle splits on its count of all lines so far, which a pending footer is one ahead of. */
    private void writeSplit(TextColumn text) {
      long every = files.linesPerFile();
      if (lines == 0) {
        writeHeader();
      }
      for (int row = 0; row < text.size(); ) {
        int count = text.size() - row;
        if (every > 0) {
          if (lines > 0 && (lines + (hasFooter ? 1 : 0)) % every == 0) {
            writeFooter();
            files.nextSplit();
            writeHeader();
          }
          count = (int) Math.min(count, every - (lines + (hasFooter ? 1 : 0)) % every);
        }
        writeLines(text, row, row + count);
        row += count;
      }
    }

    private void writeByName(Printed printed) {
      TextColumn names =
          new InputField(destination.nameField(), schema, context.conversions())
              .texts(printed.batch());
      Map<String, ByteSink> byName = new LinkedHashMap<>();
      TextColumn text = printed.lines();
      for (int row = 0; row < names.size(); row++) {
        if (names.isNullOrEmpty(row)) {
          throw new BadValue(destination.nameField(), "the file name is null");
        }
        byName
            .computeIfAbsent(names.getOrEmpty(row), name -> new ByteSink(0))
            .put(text.bytes(), text.start(row), text.length(row));
      }
      byName.forEach(
          (name, block) -> {
            files.switchTo(name);
            writeHeader();
            files.current().write(block.array(), 0, block.size());
          });
      files.switchTo(names.getOrEmpty(names.size() - 1));
      count(names.size());
    }

    private void writeHeader() {
      if (hasHeader && files.current().writeHeader(requireNonNull(printer).header())) {
        count(1);
      }
    }

    private void writeFooter() {
      if (hasFooter) {
        writeLine(requireNonNull(printer).header());
      }
    }

    private void writeLine(byte[] line) {
      files.current().write(line, 0, line.length);
      count(1);
    }

    private void writeLines(TextColumn text, int from, int to) {
      int end = text.start(to - 1) + text.length(to - 1);
      files.current().write(text.bytes(), text.start(from), end - text.start(from));
      count(to - from);
    }

    private void count(int written) {
      lines += written;
      context.counters().add(Counters.Kind.OUTPUT, written);
    }
  }
}
