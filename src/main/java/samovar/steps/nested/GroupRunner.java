package samovar.steps.nested;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.InputFile;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.LogTail;
import samovar.model.Output;
import samovar.model.Result;
import samovar.model.StepContext;
import samovar.steps.InputField;
import samovar.steps.nested.FileExecutor.Outlet;

/**
 * Runs the file of a {@link FileExecutor} for one group after another, and emits what comes of it.
 */
final class GroupRunner implements Groups.Receiver {
  private final FileExecutor step;
  private final Schema input;
  private final StepContext context;
  private final Definition called;
  private final List<Outlet> outlets;
  private final Schema figures;
  private final Schema files;
  private final Schema resultRows;
  private final Map<String, InputField> parameterFields = new HashMap<>();
  private final List<Batch> group = new ArrayList<>();

  GroupRunner(FileExecutor step, Schema input, StepContext context) {
    this.step = step;
    this.input = input;
    this.context = context;
    called = step.callee().load(step.kind(), context);
    outlets = List.copyOf(step.destinations().keySet());
    figures =
        new Schema(
            step.figures().entrySet().stream()
                .map(named -> named.getKey().field(named.getValue()))
                .toList());
    files = Schema.of(step.fileField());
    resultRows = new Schema(step.resultFields());
    for (Callee.Assignment parameter : step.callee().parameters()) {
      String field = parameter.field();
      // A Transformation executor falls back on the value, so it can do without the field.
      if (!field.isBlank() && (called instanceof Job || input.find(field) >= 0)) {
        parameterFields.put(field, new InputField(field, input, context.conversions()));
      }
    }
  }

  /** Null for the result rows of a transformation, which tell their own fields. */
  @Nullable Schema schemaOf(int port) {
    return switch (outlets.get(port - 1)) {
      case RESULT_ROWS -> called instanceof Job ? resultRows : null;
      case FIGURES -> figures;
      case RESULT_FILES -> files;
      case INPUT_ROWS -> input;
    };
  }

  @Override
  public void add(Batch piece) {
    BatchBuilder copy = new BatchBuilder(input);
    copy.copyAll(piece);
    group.add(copy.build());
  }

  @Override
  public void endGroup(Output out) {
    long start = System.nanoTime();
    Result result = run();
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    for (int i = 0; i < outlets.size(); i++) {
      Iterable<Batch> rows =
          switch (outlets.get(i)) {
            case RESULT_ROWS -> () -> result.rowsOrNone().stream().map(this::asDeclared).iterator();
            case FIGURES -> List.of(figuresOf(result, millis));
            case RESULT_FILES -> List.of(filesOf(result));
            case INPUT_ROWS -> group;
          };
      for (Batch batch : rows) {
        out.emit(i + 1, batch);
      }
    }
    group.clear();
  }

  private Result run() {
    context.cancellation().check();
    LogTail tail = new LogTail();
    Log log =
        step.figures().containsKey(Figure.LOG_TEXT)
            ? context.log().alsoTo(tail::add, Log.Level.BASIC)
            : context.log();
    Invocation invocation = step.callee().invocation(called, this::valueOf, group, log, context);
    Result result = context.call(called, invocation);
    context.cancellation().check();
    Callee.refuseIfEndless(called, context);
    return result.withLogText(tail.text());
  }

  /** For a job the value wins over the field, and for a transformation the field. */
  private @Nullable String valueOf(Callee.Assignment parameter) {
    InputField field = parameterFields.get(parameter.field());
    boolean hasValue = !parameter.value().isBlank();
    if (called instanceof Job) {
      if (field == null || hasValue) {
        return parameter.value();
      }
      String text = field.textOrEmpty(group.get(0), 0);
      return text.isBlank() ? null : text;
    }
    Batch last = group.get(group.size() - 1);
    String text = field == null ? "" : field.textOrEmpty(last, last.size() - 1);
    if (!text.isBlank()) {
      return text;
    }
    return hasValue || (parameter.field().isBlank() && step.callee().inherits())
        ? parameter.value()
        : null;
  }

  private Batch asDeclared(Batch rows) {
    if (!(called instanceof Job)) {
      return rows;
    }
    Schema found = rows.schema();
    Column[] columns = new Column[resultRows.size()];
    for (int i = 0; i < columns.length; i++) {
      if (i >= found.size() || found.field(i).type() != resultRows.field(i).type()) {
        throw new Failure(
            "the job's result rows have the fields "
                + found
                + ", and the step declares "
                + resultRows
                + ". Give them the same types in the same order.");
      }
      columns[i] = rows.column(i);
    }
    return new Batch(resultRows, rows.size(), columns);
  }

  private Batch figuresOf(Result result, long millis) {
    BatchBuilder row = new BatchBuilder(figures);
    row.addRow(step.figures().keySet().stream().map(figure -> figure.of(result, millis)).toArray());
    return row.build();
  }

  private Batch filesOf(Result result) {
    BatchBuilder rows = new BatchBuilder(files);
    result.files().forEach(file -> rows.addRow(InputFile.of(file.path()).uri()));
    return rows.build();
  }
}
