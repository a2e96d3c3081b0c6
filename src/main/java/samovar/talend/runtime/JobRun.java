package samovar.talend.runtime;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.data.convert.Conversions;
import samovar.files.FileNames;
import samovar.model.Errors;
import samovar.model.Invocation;
import samovar.model.Log;
import samovar.model.Resources;
import samovar.model.StepContext;
import samovar.model.Transformation;

/**
 * One execution of a job: its context, the order of its subjobs, its failures and its exit code.
 */
public final class JobRun {
  /** A subjob, as a method of the generated class. */
  public interface Body {
    void run();
  }

  private final Executable executable;
  private final StepContext context;
  private final Session session;
  private final @Nullable JobRun parent;
  private final int depth;
  private final Log log;
  private final String pid =
      Long.toString(ThreadLocalRandom.current().nextLong(1L << 26, 1L << 31), 36);
  private final Map<String, Object> globalMap = Collections.synchronizedMap(new HashMap<>());
  private final Resources resources = new Resources();
  private final List<List<@Nullable String>> buffer = new RowBuffer();
  private final GeneratedJob job;
  private final Events events;
  private volatile @Nullable Integer errorCode;
  private volatile @Nullable Throwable lastProblem;

  JobRun(Executable executable, StepContext context, Session session, @Nullable JobRun parent) {
    this.executable = executable;
    this.context = context;
    this.session = session;
    this.parent = parent;
    depth = parent == null ? 0 : parent.depth + 1;
    if (depth > Invocation.DEEPEST) {
      throw new Failure(
          executable.identity().name()
              + " calls itself without end: jobs are nested "
              + Invocation.DEEPEST
              + " deep");
    }
    log = context.invocation().log().about(executable.identity().name());
    session.enter();
    job = executable.instantiate(this);
    events = new Events(this, job);
  }

  /** Runs a job that no other has called, and returns its exit code. */
  public static int runRoot(
      Executable executable, String contextName, Map<String, String> values, StepContext context) {
    try (Session session = new Session(context, context.run().settings().out())) {
      JobRun run = new JobRun(executable, context, session, null);
      run.chooseContext(contextName, values.keySet());
      values.forEach(run.jobContext()::assignText);
      return run.executeAsProcess();
    }
  }

  /** Takes the values of a context, but for those that the caller goes on to give. */
  void chooseContext(String name, Set<String> given) {
    Map<String, Map<String, String>> groups = jobContext().groups();
    String chosen = name.isEmpty() ? job.contextStr : name;
    Map<String, String> values = new LinkedHashMap<>(groups.getOrDefault(chosen, Map.of()));
    values.putAll(executable.deployedContext(chosen));
    if (values.isEmpty()
        && !groups.containsKey(chosen)
        && !jobContext().variableNames().isEmpty()) {
      throw new Failure(
          identity().name()
              + " has no context '"
              + chosen
              + "'. "
              + Suggestions.among(chosen, groups.keySet(), "contexts"));
    }
    job.contextStr = chosen;
    values.keySet().removeAll(given);
    values.forEach(jobContext()::assignText);
  }

  /** As {@link #execute}, for the job that {@code System.exit} ends. */
  int executeAsProcess() {
    try {
      return execute();
    } catch (Exit exit) {
      return exit.code();
    }
  }

  int execute() {
    try (resources) {
      job.runSubjobs();
      events.ended("", lastProblem == null ? "success" : "failure");
    } finally {
      job.reportLinks();
    }
    Integer code = errorCode;
    return code != null ? code : lastProblem == null ? 0 : 1;
  }

  /** Runs a subjob with all that it triggers. A failure ends those, and the job goes on. */
  public void attempt(Body subjob) {
    errorCode = null;
    survive(subjob);
  }

  /** Runs subjobs at the same time, and then throws what the first of them threw, if any did. */
  public void inParallel(Body... subjobs) {
    // Other threads would wait for a catcher that waits for them.
    Executor threads = events.isDelivering() ? Runnable::run : context.run().workers()::start;
    List<CompletableFuture<?>> running = new ArrayList<>();
    for (Body subjob : subjobs) {
      Runnable task =
          () -> {
            session.enter();
            subjob.run();
          };
      running.add(CompletableFuture.runAsync(task, threads));
    }
    try {
      CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** As {@link #attempt}, but the code that a tDie has left stays. */
  public void survive(Body subjob) {
    try {
      subjob.run();
    } catch (ComponentFailure failure) {
      handle(failure.component(), failure.problem());
    }
  }

  private void handle(String component, Throwable problem) {
    lastProblem = problem;
    boolean died = problem instanceof Death;
    if (!died) {
      globalMap.put(component + "_ERROR_MESSAGE", problem.getMessage());
      log.error(describe(component, problem));
    }
    job.onError(component);
    if (!died) {
      events.exception(component, problem);
    }
  }

  private String describe(String component, Throwable problem) {
    String place = component;
    for (StackTraceElement frame : problem.getStackTrace()) {
      if (frame.getClassName().equals(job.getClass().getName())) {
        place = Places.describe(executable.source(), frame.getLineNumber()).orElse(component);
        break;
      }
    }
    Failure worded = new Failure(Causes.of(problem), problem);
    return placeOf(place) + Errors.describe(worded, context.run().settings().debug());
  }

  /** Tells the report how many rows have gone from one component to another. */
  public void carried(String from, String to, long rows) {
    context.observer().carried(identity().file(), new Transformation.Hop(from, to), rows);
  }

  /** What tDie does. */
  public void die(String component, Object message, int code, int priority, boolean exitsAtOnce) {
    globalMap.put(component + "_DIE_MESSAGE", message);
    globalMap.put(component + "_DIE_MESSAGES", message);
    globalMap.put(component + "_DIE_CODE", code);
    globalMap.put(component + "_DIE_PRIORITY", priority);
    events.log("tDie", component, priority, String.valueOf(message), code);
    log.error(placeOf(component) + message);
    errorCode = code;
    if (exitsAtOnce) {
      throw new Exit(code);
    }
    throw new Death(String.valueOf(message));
  }

  /** What tWarn does. */
  public void warn(String component, Object message, int code, int priority) {
    globalMap.put(component + "_WARN_MESSAGES", message);
    globalMap.put(component + "_WARN_CODE", code);
    globalMap.put(component + "_WARN_PRIORITY", priority);
    log.basic(component + ": " + message);
    events.log("tWarn", component, priority, String.valueOf(message), code);
  }

  /** For a problem that a component survives, since "die on error" is off. */
  public void tolerate(String component, @Nullable String problem) {
    globalMap.put(component + "_ERROR_MESSAGE", problem);
    log.warn(placeOf(component) + Causes.reworded(String.valueOf(problem)));
  }

  /** The same for what an expression has thrown. */
  public void tolerateThrown(String component, Exception problem) {
    globalMap.put(component + "_ERROR_MESSAGE", problem.toString());
    log.warn(placeOf(component) + Causes.of(problem));
  }

  private String placeOf(String place) {
    return identity().file().getFileName() + ", " + place + ": ";
  }

  /** The password that a setting or variable holds. It is hidden from the log from now on. */
  public String password(String setting, @Nullable Object saved) {
    String password = StoredPasswords.reveal(setting, saved == null ? "" : saved.toString());
    log.hide(password);
    return password;
  }

  /** The path for the value of a setting that names a file or folder. */
  public Path path(@Nullable Object name) {
    if (name == null) {
      throw new Failure("the file name is null");
    }
    return FileNames.toPath(name.toString(), context.run());
  }

  public Executable.Identity identity() {
    return executable.identity();
  }

  public StepContext context() {
    return context;
  }

  public Session session() {
    return session;
  }

  public Conversions conversions() {
    return context.conversions();
  }

  public Log log() {
    return log;
  }

  public Map<String, Object> globalMap() {
    return globalMap;
  }

  /** What lasts as long as this job, such as a named connection. */
  public Resources resources() {
    return resources;
  }

  /** The rows of tBufferOutput, as text. */
  public List<List<@Nullable String>> buffer() {
    return buffer;
  }

  public Events events() {
    return events;
  }

  public JobContext jobContext() {
    return job.jobContext();
  }

  public String pid() {
    return pid;
  }

  String fatherPid() {
    return parent == null ? pid : parent.pid;
  }

  String rootPid() {
    return parent == null ? pid : parent.rootPid();
  }

  boolean buffersRows() {
    return job.buffersRows();
  }

  Executable executable() {
    return executable;
  }

  @Nullable Throwable lastProblem() {
    return lastProblem;
  }

  @Nullable Integer errorCode() {
    return errorCode;
  }

  void setErrorCode(@Nullable Integer code) {
    errorCode = code;
  }

  /** Has been reported already. */
  private static final class Death extends Failure {
    private static final long serialVersionUID = 1;

    Death(String message) {
      super(message);
    }
  }
}
