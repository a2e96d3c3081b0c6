package samovar.steps.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.files.Cells;
import samovar.files.Document;
import samovar.files.FileField;
import samovar.files.FileRows;
import samovar.files.InputFile;
import samovar.model.Counters;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.StepContext;

/** Makes batches of the values in documents: converted, repeated, and with the other fields. */
final class DocumentRows implements Cells {
  private record Problem(int field, BadValue value) {}

  private final DocumentSource source;
  private final DocumentFormat format;
  private final StepContext context;
  private final Schema inputSchema;
  private final int[] passedFields;
  private final Schema valueSchema;
  private final Schema schema;
  private final Repeats repeats;
  private final long limit;

  private final BatchBuilder cells;

  /** For each row of the cells, its row of the input. */
  private final int[] origins;

  private @Nullable Document document;
  private @Nullable Batch input;
  private @Nullable Output out;
  private int inputRow;
  private long rowsOfDocument;
  private long emitted;

  DocumentRows(DocumentSource source, DocumentFormat format, Schema input, StepContext context) {
    this.source = source;
    this.format = format;
    this.context = context;
    inputSchema = input;
    int removed = source.removesField() ? input.find(context.resolve(source.sourceField())) : -1;
    passedFields = IntStream.range(0, input.size()).filter(i -> i != removed).toArray();
    valueSchema = new Schema(format.fields());
    schema =
        input
            .project(passedFields)
            .plus(format.fields())
            .plus(source.extras().fields(List.of(), context));
    repeats = format.repeats();
    limit = source.extras().limit() > 0 ? source.extras().limit() : Long.MAX_VALUE;
    cells = new BatchBuilder(valueSchema.map(field -> field.withType(Type.STRING)));
    origins = new int[context.batchRows()];
  }

  Schema schema() {
    return schema;
  }

  Schema rejectedSchema() {
    return format.rejectsInputRows() ? inputSchema : schema;
  }

  boolean wantsMore() {
    return emitted < limit;
  }

  /** Reads the document of an input row. Flush before the next input batch. */
  void read(Document next, Batch batch, int row, Output output) {
    document = next;
    input = batch;
    inputRow = row;
    out = output;
    rowsOfDocument = 0;
    format.read(next, this);
    // A batch has the name and the facts of one file.
    if (next.file() != null) {
      flush();
    }
  }

  /** Sends the input row to the error hop, for a document that gave no rows. */
  void rejectDocument(Failure problem) {
    flush();
    requireNonNull(out).reject(requireNonNull(input), inputRow, inputRejection(problem));
  }

  @Override
  public TextColumn.Builder column(int field) {
    return (TextColumn.Builder) cells.column(field);
  }

  @Override
  public boolean endRow() {
    origins[cells.size()] = inputRow;
    cells.endRow();
    rowsOfDocument++;
    if (cells.isFull(origins.length) || emitted + cells.size() == limit) {
      flush();
    }
    return wantsMore();
  }

  void flush() {
    if (cells.size() == 0) {
      return;
    }
    Map<Integer, Problem> problems = new TreeMap<>();
    Batch values = convert(cells.build(), problems);
    Batch inputs = requireNonNull(input).select(origins, values.size());
    if (!problems.isEmpty()) {
      for (Map.Entry<Integer, Problem> problem : problems.entrySet()) {
        reject(inputs, values, problem.getKey(), problem.getValue());
      }
      values = values.filter(row -> !problems.containsKey(row));
      inputs = inputs.filter(row -> !problems.containsKey(row));
    }
    Batch batch = complete(inputs, repeats.fill(values));
    emitted += batch.size();
    context.counters().add(Counters.Kind.INPUT, batch.size());
    requireNonNull(out).emit(batch);
  }

  private Batch convert(Batch texts, Map<Integer, Problem> problems) {
    Column[] columns = new Column[valueSchema.size()];
    Arrays.setAll(
        columns,
        field ->
            format.convert(
                field,
                (TextColumn) texts.stored(field),
                (row, bad) -> problems.putIfAbsent(row, new Problem(field, bad))));
    return new Batch(valueSchema, texts.size(), columns);
  }

  private void reject(Batch inputs, Batch values, int row, Problem problem) {
    Document from = requireNonNull(document);
    long number = rowsOfDocument - values.size() + row + 1;
    String place = from.file() == null ? from.name() : from.name() + ", row " + number;
    Failure cause = new Failure(place + ": " + problem.value().getMessage(), problem.value());
    if (format.rejectsInputRows()) {
      requireNonNull(out).reject(requireNonNull(input), origins[row], inputRejection(cause));
      return;
    }
    @Nullable Object[] read = Arrays.copyOf(values.row(row), schema.size() - inputSchema.size());
    Arrays.fill(read, problem.field(), read.length, null);
    BatchBuilder rejected = new BatchBuilder(schema);
    rejected.copyRow(inputs, row, read);
    Rejection why = new Rejection(cause, 1, problem.value().description(), "", format.errorCode());
    requireNonNull(out).reject(rejected.build(), 0, why);
  }

  private Rejection inputRejection(Failure cause) {
    return new Rejection(
        cause, 1, String.valueOf(cause.getMessage()), source.sourceField(), format.errorCode());
  }

  private Batch complete(Batch inputs, Batch values) {
    FileRows.Extras extra = source.extras();
    InputFile file = requireNonNull(document).file();
    int size = values.size();
    List<Column> columns = new ArrayList<>();
    for (int field : passedFields) {
      columns.add(inputs.stored(field));
    }
    Collections.addAll(columns, values.storedColumns(valueSchema.size()));
    if (!extra.fileNameField().isEmpty()) {
      columns.add(Column.repeat(Type.STRING, file == null ? null : file.name(), size));
    }
    if (!extra.rowNumberField().isEmpty()) {
      columns.add(LongColumn.counting(emitted + 1, 1, size));
    }
    for (FileField about : extra.fileFields()) {
      Object value = file == null ? null : about.valueFor(file);
      columns.add(Column.repeat(about.field().type(), value, size));
    }
    return new Batch(schema, size, columns.toArray(new Column[0]));
  }
}
