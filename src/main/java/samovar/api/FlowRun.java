package samovar.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.launch.Durations;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.launch.StepTaps;
import samovar.launch.UsageError;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.parallel.Cancellation;

/** One run of a {@link Flow}. One thread sets it up and runs it; any thread may cancel it. */
public final class FlowRun {
  private static final int MOST_ERRORS = 100;

  private final Definition definition;
  private final Map<String, String> parameters = new HashMap<>();
  private final Map<String, String> variables = new HashMap<>();
  private final StepTaps taps;
  private final Cancellation cancellation = new Cancellation();
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final AtomicBoolean started = new AtomicBoolean();
  private final Object listening = new Object();
  private Host host;
  private PrintStream output = System.out;
  private List<String> arguments = List.of();
  private Consumer<String> logListener = line -> {};

  FlowRun(Host host, Definition definition) {
    this.host = host;
    this.definition = definition;
    taps = new StepTaps(definition);
  }

  /**
   * Sets a named parameter, or a context variable.
   *
   * @throws IllegalArgumentException if the file does not declare it
   */
  public FlowRun parameter(String name, String value) {
    List<String> declared =
        definition.parameters().stream().map(Definition.Parameter::name).toList();
    if (!declared.contains(name)) {
      throw new IllegalArgumentException(
          definition.name()
              + " declares no parameter '"
              + name
              + "'. "
              + Suggestions.among(name, declared, "parameters"));
    }
    parameters.put(name, value);
    return this;
  }

  public FlowRun variable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  /** The "command line arguments" of Get system info. */
  public FlowRun arguments(String... values) {
    arguments = List.of(values);
    return this;
  }

  /** What relative file names start from, in place of the process's working directory. */
  public FlowRun workingDirectory(Path directory) {
    host = host.in(directory.toAbsolutePath());
    return this;
  }

  public FlowRun timeout(Duration limit) {
    return variable(Request.TIMEOUT, Durations.print(Duration.ofMillis(limit.toMillis())));
  }

  /** Takes what the run would print to standard output. */
  public FlowRun output(OutputStream stream) {
    output = new PrintStream(stream, true, UTF_8);
    return this;
  }

  /** Takes the log at the level Basic, a message at a time. */
  public FlowRun onLog(Consumer<String> listener) {
    logListener = listener;
    return this;
  }

  /**
   * Takes the rows that a step emits, in order. Listeners are called on the run's threads, and one
   * at a time. The step waits for its listener, and fails if that throws.
   *
   * @throws IllegalArgumentException if the file is a transformation without such a step
   */
  public FlowRun onRow(String step, Consumer<Row> listener) {
    try {
      taps.add(step, "onRow", copy -> batch -> deliver(batch, listener));
    } catch (UsageError problem) {
      throw new IllegalArgumentException(problem.getMessage(), problem);
    }
    return this;
  }

  /** Returns when the run has ended, however that was. */
  public RunOutcome run() {
    if (started.getAndSet(true)) {
      throw new IllegalStateException("this run has been started before; take a new one");
    }
    Host own = host.forOneRun(output);
    Log log = Log.ofLines(this::take, Log.Level.BASIC, own.timeZone());
    ExitCode code;
    try (Cancellation.Registration unused = cancellation.onCancel(own.cancellation()::cancel);
        Launch launch =
            new Launch(own, new Request(parameters, arguments, variables, Map.of(), false), log)) {
      Loader loader = launch.loader(null);
      code = launch.execute(loader.load(definition.file()), loader, taps).code();
    } catch (Failure problem) {
      log.error(Errors.describe(problem, false));
      code = Launch.codeFor(problem, ExitCode.NOT_LOADED);
    }
    return new RunOutcome(code.number(), own.cancellation().isCancelled(), List.copyOf(errors));
  }

  /** Stops all steps, rolls back and removes partial files. It returns before that is done. */
  public void cancel() {
    cancellation.cancel();
  }

  private void deliver(Batch batch, Consumer<Row> listener) {
    synchronized (listening) {
      for (int index = 0; index < batch.size(); index++) {
        cancellation.check();
        Row row = new Row(batch.schema(), batch.row(index));
        try {
          listener.accept(row);
        } catch (RuntimeException problem) {
          throw new Failure("the listener to its rows has thrown " + problem, problem);
        }
      }
    }
  }

  private synchronized void take(Log.Line line) {
    if (line.severity() == Log.Severity.ERROR && errors.size() < MOST_ERRORS) {
      errors.add(line.message());
    }
    logListener.accept(line.text());
  }
}
