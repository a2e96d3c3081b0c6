package samovar.model;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.data.Guard;

/**
 * What one copy of a step is given. Unless a method says otherwise, it is for that copy's thread.
 */
public interface StepContext extends Context {
  /** The variable that holds {@link #copy}. */
  String COPY_VARIABLE = "Internal.Step.CopyNr";

  /** How an Abort step ends its transformation. */
  enum Stop {
    /** At once; the run succeeds. */
    NOW,
    /** At once; the run fails. */
    NOW_WITH_ERROR,
    /** Sources stop, and the rows on their way go through. */
    SAFELY
  }

  Transformation transformation();

  String stepName();

  /** From 0. */
  int copy();

  int copies();

  /** Whether an enabled hop feeds the main input. */
  boolean hasInput();

  /** The step that feeds an input other than the main one. */
  String inputName(int input);

  /** The copies of {@link Step#awaited} that run. */
  List<? extends Observer.CopyStatus> awaited();

  /** For any thread: the copies of this execution that have not ended and wait for no other. */
  int workingCopies();

  boolean hasErrorHop();

  /** Whether rejected rows lead here, or a later step may read a file that this one writes. */
  boolean mustWriteInPlace();

  /** For any thread. */
  Guard guard();

  Counters counters();

  /** For a step that has hops of its own inside. */
  Observer observer();

  /** What the transformation hands to the job that runs it. */
  ResultCollector result();

  /** The most rows that a step should put in a batch. */
  default int batchRows() {
    return run().spill().batchRows();
  }

  /** Closes the resource when this copy ends, however it does, in reverse order of owning. */
  <T extends AutoCloseable> T own(T resource);

  /**
   * This copy's one object of a class, made on first use and {@linkplain #own owned} if closeable.
   */
  <T> T local(Class<T> type, Supplier<T> create);

  /** As {@link #local}, but for all steps of this execution, and closed after all have ended. */
  <T> T shared(Class<T> type, Supplier<T> create);

  void stop(Stop how);

  /** For any thread that does this copy's work elsewhere: fails as if the copy had thrown this. */
  void fail(Throwable problem);

  /** Runs a transformation or job to its end. Its errors have then been logged. */
  Result call(Definition definition, Invocation invocation);

  /**
   * Starts a transformation, which is cancelled if it outlasts this copy.
   *
   * @param rounds null for a child whose steps have threads
   */
  Child start(Child.Plan plan, Child.@Nullable Rounds rounds);
}
