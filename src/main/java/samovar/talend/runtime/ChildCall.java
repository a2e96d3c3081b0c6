package samovar.talend.runtime;

import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.talend.row.RowParser;

/** One call of another job by tRunJob. */
public final class ChildCall {
  private final JobRun parent;
  private final String component;
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private @Nullable List<List<@Nullable String>> buffer;
  private int code;

  public ChildCall(JobRun parent, String component) {
    this.parent = parent;
    this.component = component;
  }

  public void passWholeContext() {
    JobContext context = parent.jobContext();
    context.synchronizeContext();
    for (String name : context.stringPropertyNames()) {
      values.put(name, context.valueOf(name));
    }
  }

  public void pass(String name, @Nullable Object value) {
    values.put(name, value);
  }

  /** The values so far go as they would on a command line. A date would come out the same. */
  public void turnIntoText() {
    values.replaceAll(
        (name, value) -> value == null || value instanceof Date ? value : value.toString());
  }

  /** Prints the names and values that are passed. */
  public void print() {
    StringJoiner text = new StringJoiner(", ", component + " passes ", "");
    values.forEach((name, value) -> text.add(name + "=" + value));
    Console.out().println(parent.log().censor(text.toString()));
  }

  public void run(JobName name, String contextName, boolean diesOnError) {
    JobRun child = start(name, contextName, parent.session());
    code = child.execute();
    buffer = child.buffersRows() ? child.buffer() : null;
    String outcome = report(name, child);
    if (diesOnError && (code != 0 || child.lastProblem() != null)) {
      parent.setErrorCode(child.errorCode());
      throw new Failure("Child job running failed.\n" + outcome);
    }
  }

  /** Runs the child as if it were a process of its own, which gives no rows. */
  public void runIndependently(JobName name, String contextName, boolean diesOnError) {
    String outcome;
    try (Session session = new Session(parent.context(), parent.session().out())) {
      JobRun child = start(name, contextName, session);
      code = child.executeAsProcess();
      outcome = report(name, child);
    } finally {
      parent.session().enter();
    }
    if (diesOnError && code != 0) {
      throw new Failure(
          "Child job returns " + code + ". It doesn't terminate normally.\n" + outcome);
    }
  }

  /** Whether the child that has run has a tBufferOutput. */
  public boolean hasBuffer() {
    return buffer != null;
  }

  /**
   * The rows of that buffer. Without one there is one row: it has the exit code, or else it is left
   * for the caller to fill.
   */
  public RowInput rows(RowParser parser, boolean wantsCode) {
    if (buffer != null) {
      return new TextRows(buffer, parser);
    }
    return RowInput.once(
        row -> row.set(0, wantsCode ? parser.parse(0, Integer.toString(code)) : null));
  }

  private JobRun start(JobName name, String contextName, Session session) {
    Executable found = parent.executable().child(name, parent.context());
    JobRun child = new JobRun(found, parent.context(), session, parent);
    boolean hasContext = child.jobContext().groups().containsKey(contextName);
    child.chooseContext(hasContext ? contextName : "", values.keySet());
    values.forEach(child.jobContext()::assign);
    return child;
  }

  /** Tells {@code globalMap} how the child has ended, and returns that in words. */
  private String report(JobName name, JobRun child) {
    Throwable problem = child.lastProblem();
    parent.globalMap().put(component + "_CHILD_RETURN_CODE", code);
    if (problem != null) {
      parent.globalMap().put(component + "_CHILD_EXCEPTION_STACKTRACE", problem.toString());
    }
    return name.name() + ": " + (problem == null ? code : problem.getMessage());
  }
}
