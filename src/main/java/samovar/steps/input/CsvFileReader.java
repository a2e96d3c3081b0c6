package samovar.steps.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.InputFile;
import samovar.files.Progress;
import samovar.files.text.ChunkReader;
import samovar.files.text.Dialect;
import samovar.files.text.Head;
import samovar.files.text.LayoutGuard;
import samovar.files.text.TextPart;
import samovar.files.text.TextParts;
import samovar.files.text.Tokenizer;
import samovar.files.text.Tokens;
import samovar.files.text.Utf8Stream;
import samovar.model.Counters;
import samovar.model.Output;
import samovar.model.StepContext;

/** Reads the files of one copy of a {@link CsvInput}. */
final class CsvFileReader {
  private static final String ERROR_CODE = "CSVINPUT001";

  private final CsvInput step;
  private final StepContext context;
  private final Tokenizer tokenizer;
  private final RowParser parser;
  private final Schema schema;
  private long rowsOfFile;

  CsvFileReader(CsvInput step, StepContext context) {
    this.step = step;
    this.context = context;
    tokenizer =
        new Tokenizer(
            Dialect.csv(context.resolve(step.separator()), context.resolve(step.enclosure())));
    parser =
        RowParser.byFormat(step.fields(), context.resolve(step.encoding()), step.lazy(), context);
    List<Field> extra = new ArrayList<>();
    if (addsFileName()) {
      extra.add(Field.of(step.fileNameField(), Type.STRING));
    }
    if (!step.rowNumberField().isEmpty()) {
      extra.add(Field.of(step.rowNumberField(), Type.INTEGER).withSize(10, -1));
    }
    schema = parser.schema().plus(extra);
  }

  Schema schema() {
    return schema;
  }

  /** Copies that share the files take equal parts of all their bytes; a row goes by its first. */
  void read(List<String> names, Output out) {
    List<InputFile> files = names.stream().map(name -> InputFile.named(name, context)).toList();
    long total = files.stream().mapToLong(InputFile::size).sum();
    int parts = step.sharesFiles() ? context.copies() : 1;
    int part = step.sharesFiles() ? context.copy() : 0;
    long share = Math.max(1, Math.round((double) total / parts));
    long from = part * share;
    long to = part == parts - 1 ? Long.MAX_VALUE : from + share;
    context.counters().add(Counters.Kind.WORK_TOTAL, Math.min(to, total));
    for (int i = 0; i < files.size(); i++) {
      long size = files.get(i).size();
      // Text grows as it is unpacked or becomes UTF-8, so the part with a file's end takes the
      // rest.
      if (to > 0 && (from < size || (from == 0 && size == 0))) {
        read(
            TextPart.whole(names.get(i)),
            files.get(i),
            from,
            to >= size ? Long.MAX_VALUE : to,
            out);
      }
      from = Math.max(0, from - size);
      to -= size;
    }
  }

  TextParts.Form form() {
    return new TextParts.Form(tokenizer.dialect(), parser.charset(), step.hasHeader() ? 1 : 0);
  }

  void read(TextPart part, Output out) {
    read(part, InputFile.named(part.file(), context), 0, Long.MAX_VALUE, out);
  }

  private void read(TextPart part, InputFile file, long from, long to, Output out) {
    rowsOfFile = part.rowsBefore();
    try (InputStream stream =
        Utf8Stream.of(Progress.open(file, step.compression(), context), parser.charset())) {
      if (step.addsToResult()) {
        file.addToResult(context);
      }
      ChunkReader chunks = ChunkReader.inBatches(stream, context.batchRows(), file.size());
      int[] columns = readHeader(chunks, file);
      int width = 1 + Arrays.stream(columns).max().orElse(-1);
      part.narrow(chunks, file, parser.charset(), context)
          .readAll(
              context.run().workers(),
              chunk -> {
                Tokens tokens = tokenizer.split(chunk, width);
                return parser.parse(
                    tokens, columns, tokens.rowsBefore(from), tokens.rowsBefore(to));
              },
              (parsed, line) -> {
                emit(parsed, part.file(), file, line, out);
                return parsed.tokens().chunk().offset() + parsed.consumed() < to;
              });
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
  }

  /** Returns the column of each field, or -1 where it has none. */
  private int[] readHeader(ChunkReader chunks, InputFile file) throws IOException {
    List<String> names = step.fields().stream().map(Field::name).toList();
    int headerLines = step.hasHeader() ? 1 : 0;
    Head head = Head.peek(chunks, tokenizer, headerLines);
    String damage = new LayoutGuard(names, step.matchesHeader()).findDamage(head);
    if (damage != null) {
      context.guard().trip(new Failure(file.name() + ", " + damage));
    }
    chunks.skip(head.headerBytes());
    if (headerLines == 0 || head.lines().isEmpty() || !step.matchesHeader()) {
      return IntStream.range(0, names.size()).toArray();
    }
    return columnsOf(names, head.lines().get(0).values().stream().map(String::trim).toList());
  }

  private static int[] columnsOf(List<String> names, List<String> header) {
    int[] columns = new int[names.size()];
    Map<String, Deque<Integer>> byName = new HashMap<>();
    BitSet free = new BitSet();
    for (int column = 0; column < header.size(); column++) {
      byName.computeIfAbsent(header.get(column), name -> new ArrayDeque<>()).add(column);
      free.set(column);
    }
    for (int field = 0; field < columns.length; field++) {
      Deque<Integer> named = byName.get(names.get(field));
      columns[field] = named == null || named.isEmpty() ? -1 : named.pop();
      if (columns[field] >= 0) {
        free.clear(columns[field]);
      }
    }
    for (int field = 0; field < columns.length && !free.isEmpty(); field++) {
      if (columns[field] < 0) {
        columns[field] = free.nextSetBit(0);
        free.clear(columns[field]);
      }
    }
    return columns;
  }

  private void emit(ParsedRows parsed, String name, InputFile file, long firstLine, Output out) {
    Batch batch = withExtraFields(parsed.batch(), name);
    context.counters().add(Counters.Kind.INPUT, batch.size());
    parsed.emitOrReject(
        batch,
        row -> file.name() + ", line " + (firstLine + parsed.linesBefore(row)),
        ERROR_CODE,
        out);
  }

  private Batch withExtraFields(Batch batch, String fileName) {
    List<Column> extra = new ArrayList<>();
    if (addsFileName()) {
      extra.add(Column.repeat(Type.STRING, fileName, batch.size()));
    }
    if (!step.rowNumberField().isEmpty()) {
      extra.add(LongColumn.counting(rowsOfFile + 1, 1, batch.size()));
    }
    rowsOfFile += batch.size();
    return batch.plus(schema, extra.toArray(new Column[0]));
  }

  private boolean addsFileName() {
    return step.addsFileName() && !step.fileNameField().isEmpty();
  }
}
