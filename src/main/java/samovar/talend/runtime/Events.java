package samovar.talend.runtime;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;

/** Hands what happens in a job to its catchers, such as tLogCatcher, as it happens. */
public final class Events {
  public static final String EXCEPTION = "Java Exception";
  public static final String ASSERTION = "tAssert";

  /** An exception, as tAssertCatcher sees it. */
  public static final String FAILED_ASSERTION = "failed assertion";

  public static final String STATISTIC = "statistic";
  public static final String METER = "tFlowMeter";

  private final Map<String, Long> starts = new ConcurrentHashMap<>();
  private final Map<String, Integer> counts = new ConcurrentHashMap<>();
  private final JobRun run;
  private final GeneratedJob job;
  private Map<String, ? extends @Nullable Object> current = Map.of();
  private final Set<String> kindsUnderWay = new HashSet<>();

  Events(JobRun run, GeneratedJob job) {
    this.run = run;
    this.job = job;
  }

  /** For tLogCatcher, whose kinds are "tWarn", "tDie" and {@link #EXCEPTION}. */
  public void log(String kind, String origin, int priority, String message, int code) {
    raise(
        kind, origin, Map.of("type", kind, "priority", priority, "message", message, "code", code));
  }

  void exception(String origin, Throwable problem) {
    // Where Samovar has worded a failure, Talend would have thrown what caused it.
    Throwable original =
        problem instanceof Failure ? requireNonNullElse(problem.getCause(), problem) : problem;
    String message = original.getClass().getName() + ":" + problem.getMessage();
    log(EXCEPTION, origin, 6, message, 1);
    raise(FAILED_ASSERTION, origin, verdict("Failed", "Job execution error", message));
    ended(origin, "failure");
  }

  /** What tAssert does. */
  public void check(String origin, boolean holds, String description) {
    raise(
        ASSERTION,
        origin,
        verdict(holds ? "Ok" : "Failed", holds ? "--" : "Test logically failed", description));
  }

  /** What tFlowMeter does. The {@code reference} is the label of an earlier one, or empty. */
  public void meter(String origin, String label, int count, String reference, String thresholds) {
    counts.put(label, count);
    Map<String, Object> details =
        new HashMap<>(Map.of("label", label, "count", count, "thresholds", thresholds));
    details.compute("reference", (column, unused) -> counts.get(reference));
    raise(METER, origin, details);
  }

  /** For tStatCatcher. The origin of the job itself is empty. */
  public void began(String origin) {
    starts.put(origin, System.currentTimeMillis());
    raise(STATISTIC, origin, Map.of("message_type", "begin"));
  }

  public void ended(String origin, String outcome) {
    Long start = starts.remove(origin);
    if (start != null) {
      raise(
          STATISTIC,
          origin,
          Map.of(
              "message_type",
              "end",
              "message",
              outcome,
              "duration",
              System.currentTimeMillis() - start));
    }
  }

  /** Whether this thread is running a catcher's subjob. */
  boolean isDelivering() {
    return Thread.holdsLock(this);
  }

  private static Map<String, String> verdict(String status, String detail, String description) {
    return Map.of(
        "language",
        "java",
        "status",
        status,
        "substatus",
        detail,
        "description",
        String.valueOf(description));
  }

  /** The {@code details} are by column. A catcher's own events do not come back to it. */
  private synchronized void raise(
      String kind, String origin, Map<String, ? extends @Nullable Object> details) {
    if (!job.catches(kind) || !kindsUnderWay.add(kind)) {
      return;
    }
    Map<String, @Nullable Object> event = new HashMap<>(details);
    event.put("origin", origin.isEmpty() ? null : origin);
    event.put("moment", Date.from(Instant.now()));
    event.put("pid", job.pid);
    event.put("root_pid", job.rootPid);
    event.put("father_pid", job.fatherPid);
    event.put("system_pid", ProcessHandle.current().pid());
    event.put("project", job.projectName);
    event.put("job", job.jobName);
    event.put("job_version", job.jobVersion);
    event.put("context", job.contextStr);
    Map<String, ? extends @Nullable Object> outer = current;
    current = event;
    try {
      run.survive(() -> job.deliver(kind));
    } finally {
      current = outer;
      kindsUnderWay.remove(kind);
    }
  }

  /** Sets a catcher's row to the event that is being delivered; false if there is none. */
  public synchronized boolean fill(Row row) {
    List<ValueText> columns = ValueText.of(row.attributes(), run.conversions());
    for (int i = 0; i < columns.size(); i++) {
      row.set(i, columns.get(i).convert(current.get(columns.get(i).attribute().name())));
    }
    return !current.isEmpty();
  }
}
