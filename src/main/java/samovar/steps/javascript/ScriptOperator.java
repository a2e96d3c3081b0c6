package samovar.steps.javascript;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.StepContext;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;
import samovar.script.ScriptScope;
import samovar.script.api.ScriptStep;
import samovar.script.function.Library;
import samovar.steps.javascript.JavaScript.Role;
import samovar.steps.javascript.JavaScript.Tab;

/** One copy of a {@link JavaScript} step. Its variables last from the first row to the end. */
final class ScriptOperator implements Operator, ScriptStep.Traffic {
  private static final String STATUS = "trans_Status";
  private static final int CONTINUE = 0;
  private static final int SKIP = 1;
  private static final int ABORT = -1;
  private static final int ERROR = -2;

  private final JavaScript step;
  private final StepContext context;
  private final Cancellation cancellation;
  private final InputRow input;
  private final OutputRows output;
  private final ScriptScope scope;
  private final RowScript script;
  private final Supplier<@Nullable Object> status;

  /** Set from the first row on. */
  private @Nullable Output out;

  private boolean started;

  /** Null until the script has once run to its end. Kettle looks for the variable only then. */
  private @Nullable Boolean hasStatus;

  private long read;
  private long written;

  ScriptOperator(JavaScript step, Schema fields, StepContext context) {
    this.step = step;
    this.context = context;
    cancellation = context.cancellation();
    input = new InputRow(step, fields);
    output = new OutputRows(step.exports(), fields, input);
    scope = new ScriptScope(context);
    try (ScriptScope.Visit unused = scope.enter()) {
      defineGlobals(new ScriptStep(context, fields, schema(), this));
      script = RowScript.of(step, input, scope);
    }
    status = script.reader(STATUS);
    output.takeVariablesFrom(script);
  }

  @Override
  public Schema schema() {
    return output.schema();
  }

  @Override
  public void accept(int port, Batch batch, Output out) {
    this.out = out;
    input.turnTo(batch);
    try (ScriptScope.Visit unused = scope.enter()) {
      if (!started) {
        start();
      }
      script.enter();
      for (int row = 0; row < batch.size(); row++) {
        // A slow script, such as one that calls a server, may take minutes for a batch.
        cancellation.check();
        read++;
        int status = process(batch, row, out);
        if (status == ERROR) {
          throw new Failure(
              "row " + read + ", the script set " + STATUS + " to ERROR_TRANSFORMATION");
        }
        if (status == ABORT) {
          flush();
          context.stop(StepContext.Stop.NOW);
          throw new Cancelled();
        }
        if (status == CONTINUE) {
          countWritten();
        }
      }
      script.leave();
    }
    flush();
  }

  @Override
  public void finish(Output out) {
    if (started) {
      this.out = out;
      try (ScriptScope.Visit unused = scope.enter()) {
        run(Role.END);
      }
      flush();
    }
  }

  @Override
  public long count(Counters.Kind kind) {
    return switch (kind) {
      case READ -> read;
      case WRITTEN -> written;
      default -> context.counters().get(kind);
    };
  }

  @Override
  public void put(@Nullable Object[] values) {
    output.add(values);
    countWritten();
  }

  /** Returns the status. A row that is rejected counts as skipped. */
  private int process(Batch batch, int row, Output out) {
    try {
      script.run(row, schema().size());
      int status = status();
      if (status == CONTINUE) {
        output.add(row);
      }
      return status;
    } catch (Failure e) {
      if (!context.hasErrorHop()) {
        flush();
      }
      out.reject(batch, row, Rejection.of(e, "SCR-001"));
      return SKIP;
    }
  }

  /** The start script sees the first row. */
  private void start() {
    started = true;
    if (!step.tab(Role.START).source().isEmpty()) {
      input.show(0, schema().size(), scope);
      read++;
      run(Role.START);
      read--;
    }
  }

  private int status() {
    if (hasStatus == null) {
      hasStatus = !Scriptable.NOT_FOUND.equals(status.get());
    }
    return hasStatus ? (int) ScriptRuntime.toNumber(ScriptScope.existing(status.get())) : CONTINUE;
  }

  private void run(Role role) {
    Tab tab = step.tab(role);
    if (!tab.source().isEmpty()) {
      scope.run(tab.name(), tab.source());
    }
  }

  private void countWritten() {
    written++;
    if (output.isFull(context.batchRows())) {
      flush();
    }
  }

  private void flush() {
    requireNonNull(out).emit(output.take());
  }

  private void defineGlobals(ScriptStep self) {
    Map<String, String> tabs = new HashMap<>();
    step.tabs().forEach(tab -> tabs.put(tab.name(), tab.source()));
    tabs.forEach(scope::putObject);
    Library.define(scope, context, self, this, tabs, step.connections());
    scope.put("_step_", self);
    scope.put("_TransformationName_", context.transformation().name());
    scope.put("rowMeta", self.getInputRowMeta());
    scope.put("CONTINUE_TRANSFORMATION", CONTINUE);
    scope.put("SKIP_TRANSFORMATION", SKIP);
    scope.put("ABORT_TRANSFORMATION", ABORT);
    scope.put("ERROR_TRANSFORMATION", ERROR);
  }
}
