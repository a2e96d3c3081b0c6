package samovar.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.Words;
import samovar.data.convert.CellReader;
import samovar.data.convert.Conversions;
import samovar.files.FileList;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.files.Progress;
import samovar.files.text.Chunk;
import samovar.files.text.ChunkReader;
import samovar.files.text.Dialect;
import samovar.files.text.FixedWidths;
import samovar.files.text.Head;
import samovar.files.text.LayoutGuard;
import samovar.files.text.LineSieve;
import samovar.files.text.TextPart;
import samovar.files.text.TextParts;
import samovar.files.text.Tokenizer;
import samovar.files.text.Utf8Stream;
import samovar.model.Counters;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.StepContext;
import samovar.parallel.InOrder;
import samovar.parallel.Workers;

/**
 * Reads the files of one copy of a {@link TextFileInput}. Where not every line is a row, a {@link
 * LineSieve} stands between the file and the parser.
 */
final class TextFileReader implements FileSelection.Reader {
  private record Sifted(ParsedRows parsed, IntToLongFunction lineOf) {}

  private final TextFileInput step;
  private final StepContext context;
  private final Charset charset;
  private final Tokenizer tokenizer;
  private final @Nullable FixedWidths widths;
  private final LineSieve sieve;
  private final RowParser parser;
  private final InputErrors errors;
  private final TextRows rows;

  TextFileReader(TextFileInput step, Schema passed, StepContext context) {
    this.step = step;
    this.context = context;
    charset = Conversions.charset(context.resolve(step.encoding()));
    tokenizer = new Tokenizer(dialect());
    widths = step.columns() instanceof TextFileInput.Fixed fixed ? widths(fixed) : null;
    sieve = new LineSieve(step.layout(), tokenizer, context.variables());
    parser =
        new RowParser(
            new Schema(step.fields().stream().map(TextFileInput.TextField::field).toList()),
            step.fields().stream().map(this::columnReader).toList(),
            charset,
            context.guard());
    errors = new InputErrors(step.errors(), charset, context);
    rows = new TextRows(step, passed, parser.schema(), errors, context);
  }

  @Override
  public Schema schema() {
    return rows.schema();
  }

  @Override
  public Schema rejectedSchema() {
    return new Schema(
        Stream.of(step.badFiles().nameField(), step.badFiles().messageField())
            .filter(name -> !name.isBlank())
            .map(name -> Field.of(context.resolve(name), Type.STRING))
            .toList());
  }

  @Override
  public List<InputFile> admit(FileList.Found found) {
    return errors.admit(found);
  }

  @Override
  public boolean read(InputFile file, Batch passed, Output out) {
    return read(TextPart.whole(file.name()), file, passed, out);
  }

  void read(TextPart part, Output out) {
    read(part, InputFile.named(part.file(), context), FileSelection.NO_FIELDS, out);
  }

  TextParts.Form form() {
    return new TextParts.Form(tokenizer.dialect(), charset, step.layout().headerLines());
  }

  private boolean read(TextPart part, InputFile file, Batch passed, Output out) {
    rows.startFile(file, passed, part.rowsBefore());
    boolean opened = false;
    try (InputStream bytes = Progress.open(file, step.compression(), context)) {
      ChunkReader chunks =
          ChunkReader.inBatches(
              Utf8Stream.byMarkOr(bytes, charset), context.batchRows(), file.size());
      Head head = Head.peek(chunks, tokenizer, step.layout().headerLines());
      if (isReadable(head, file, out)) {
        opened = true;
        if (step.layout().takesAllLines()) {
          chunks.skip(head.headerBytes());
          int headerLines = Math.min(head.headerLines(), head.lines().size());
          context.counters().add(Counters.Kind.INPUT, part.isFirst() ? headerLines : 0);
          readAll(part.narrow(chunks, file, charset, context), out);
        } else {
          readSifted(chunks, file, out);
        }
      }
    } catch (IOException e) {
      Failure failure = Failure.cannot("read " + file.name(), e);
      if (opened) {
        throw failure;
      }
      skip(file, failure, out);
    }
    errors.endFile();
    context.counters().add(Counters.Kind.UPDATED, part.isFirst() ? 1 : 0);
    return !sieve.isFull();
  }

  private void readAll(ChunkReader chunks, Output out) throws IOException {
    chunks.readAll(
        context.run().workers(),
        this::parse,
        (parsed, firstLine) -> {
          rows.emit(parsed, row -> firstLine + parsed.linesBefore(row), out);
          return true;
        });
  }

  private void readSifted(ChunkReader chunks, InputFile file, Output out) throws IOException {
    Workers workers = context.run().workers();
    InOrder<Sifted> parsing = workers.inOrder(done -> rows.emit(done.parsed(), done.lineOf(), out));
    sieve.read(
        chunks,
        workers,
        damage -> {
          try {
            context.guard().trip(new Failure(file.name() + ", " + damage));
          } catch (Failure problem) {
            errors.tolerate(problem);
          }
        },
        sifted -> parsing.add(() -> new Sifted(parse(sifted.chunk()), sifted.lineOf())));
    parsing.drain();
  }

  private ParsedRows parse(Chunk chunk) {
    return parser.parse(
        widths == null
            ? tokenizer.split(chunk, step.fields().size())
            : widths.cut(tokenizer.split(chunk, 1)));
  }

  /** Whether to go on, after a look at the first lines. */
  private boolean isReadable(Head head, InputFile file, Output out) {
    String damage =
        widths == null && step.layout().startsWithRows()
            ? new LayoutGuard(parser.schema().names(), false).findDamage(head)
            : null;
    try {
      if (damage != null) {
        context.guard().trip(new Failure(file.name() + ", " + damage));
      }
    } catch (Failure problem) {
      if (step.badFiles().skipped()) {
        skip(file, problem, out);
        return false;
      }
      errors.tolerate(problem);
    }
    return true;
  }

  private void skip(InputFile file, Failure why, Output out) {
    if (!step.badFiles().skipped()) {
      throw why;
    }
    context.log().warn("skipping a file: " + why.getMessage());
    BatchBuilder row = new BatchBuilder(rejectedSchema());
    if (context.hasErrorHop() && row.schema().size() > 0) {
      boolean named = !step.badFiles().nameField().isBlank();
      row.addRow(named ? file.name() : why.getMessage(), why.getMessage());
      out.reject(row.build(), 0, new Rejection(why, 0, file.name(), "", "ERROR_CODE"));
    }
  }

  /** Empty lines count in a preface. The sieve, which skips that, drops the later ones. */
  private Dialect dialect() {
    boolean keepsEmpty = step.layout().keepsEmptyLines() || step.layout().prefaceLines() > 0;
    if (step.columns() instanceof TextFileInput.Delimited marks) {
      return new Dialect(
          context.resolve(marks.separator()),
          context.resolve(marks.enclosure()),
          context.resolve(marks.escape()),
          !step.legacy(),
          true,
          true,
          keepsEmpty);
    }
    return new Dialect("", "", "", false, false, false, keepsEmpty);
  }

  private FixedWidths widths(TextFileInput.Fixed fixed) {
    return new FixedWidths(
        step.fields().stream()
            .map(field -> new FixedWidths.Span(field.position(), field.field().length()))
            .toList(),
        fixed.countsBytes() ? charset : null);
  }

  /** In the newer type a text that is exactly the null marker is null, and not the empty string. */
  private RowParser.ColumnReader columnReader(TextFileInput.TextField field) {
    CellReader reader =
        new CellReader(
            field.field().withSize(-1, -1),
            field.nullMarker(),
            field.defaultText(),
            context.conversions());
    if (step.legacy() || field.nullMarker().isEmpty()) {
      return reader::read;
    }
    byte[] marker = field.nullMarker().getBytes(UTF_8);
    return (cells, handler) -> reader.read(without(marker, cells), handler);
  }

  private static TextColumn without(byte[] marker, TextColumn cells) {
    int[] kept = new int[cells.size()];
    for (int row = 0; row < kept.length; row++) {
      int from = cells.start(row);
      boolean marked =
          cells.length(row) == marker.length
              && Words.startsWith(cells.bytes(), from, from + marker.length, marker);
      kept[row] = marked ? Column.NO_ROW : row;
    }
    return cells.select(kept, kept.length);
  }
}
