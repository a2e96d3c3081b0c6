package samovar.spark;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import samovar.data.convert.Conversions;
import samovar.files.FileStore;
import samovar.model.Context;
import samovar.model.Definition;
import samovar.model.Detached;
import samovar.model.Diagram;
import samovar.model.Invocation;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.model.Variables;
import samovar.parallel.Cancellation;

/** A run on an executor, which lasts as long as one task. */
record Task(
    Run run,
    Variables variables,
    Queue<Log.Line> logLines,
    Conversions conversions,
    BlockCodec codec) {
  /** Spark has another such share for its shuffles, and the rest is for rows in flight. */
  static final double SHARE_OF_HEAP = 0.3;

  /** What a task needs to know of the driver's run. */
  record Setup(
      String workingDirectory,
      Map<String, String> pathMap,
      Locale locale,
      TimeZone timeZone,
      boolean asKettle,
      int batchRows,
      Map<String, String> runVariables,
      Map<String, String> variables)
      implements Serializable {
    static Setup of(StepContext context) {
      Run.Settings settings = context.run().settings();
      return new Setup(
          settings.workingDirectory().toString(),
          new HashMap<>(settings.pathMap()),
          settings.locale(),
          settings.timeZone(),
          settings.asKettle(),
          settings.sizes().batchRows(),
          context.run().variables().all(),
          context.variables().all());
    }

    Task open() {
      Queue<Log.Line> lines = new ConcurrentLinkedQueue<>();
      Log log = Log.ofLines(lines::add, Log.Level.MINIMAL, timeZone);
      Run.Sizes sizes =
          new Run.Sizes(batchRows, Run.Sizes.standard().ringSlots(), memoryOfOneTask());
      Run.Settings settings =
          new Run.Settings(
              Path.of(workingDirectory),
              pathMap,
              locale,
              timeZone,
              asKettle,
              false,
              System.out,
              sizes);
      Run run = new Run(settings, scopeOf(runVariables), log);
      atEnd(run::close);
      FileStore.mount(new HadoopStore(), run);
      Conversions conversions = run.conversions(run.guard(log));
      return new Task(run, scopeOf(variables), lines, conversions, new BlockCodec(conversions));
    }
  }

  int partition() {
    return TaskContext.getPartitionId();
  }

  /** For work that opens files and runs no step. */
  Context context() {
    return Detached.of(run, invocation(new Cancellation()), variables);
  }

  Invocation invocation(Cancellation cancellation) {
    return new Invocation(
        variables, Map.of(), List.of(), Result.EMPTY, cancellation, run.log(), new NoFiles());
  }

  /** Runs however the task ends, the last first. */
  static void atEnd(Runnable cleanUp) {
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> cleanUp.run());
  }

  private static long memoryOfOneTask() {
    Runtime runtime = Runtime.getRuntime();
    int tasks = SparkEnv.get().conf().getInt("spark.executor.cores", runtime.availableProcessors());
    return (long) (SHARE_OF_HEAP * (double) runtime.maxMemory() / tasks);
  }

  private static Variables scopeOf(Map<String, String> values) {
    Variables scope = new Variables();
    values.forEach(scope::set);
    return scope;
  }

  private static final class NoFiles implements Loader {
    @Override
    public Definition load(Path file) {
      throw new IllegalStateException("a step that calls files was split");
    }

    @Override
    public Diagram diagramOf(Path file) {
      throw new IllegalStateException("a task draws nothing");
    }
  }
}
