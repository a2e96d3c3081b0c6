package samovar.parallel;

import java.util.List;
import java.util.stream.Stream;

/** Tells from a thread's stack what it is doing, in words for an operator. */
public final class Activity {
  private static final String SLEEPS = "pauses";

  /** Frames whose class and method start with one of the {@code places}. */
  private record Sign(String activity, List<String> places) {
    Sign(String activity, String... places) {
      this(activity, List.of(places));
    }

    boolean isIn(StackTraceElement[] stack) {
      return Stream.of(stack)
          .map(frame -> frame.getClassName() + "." + frame.getMethodName())
          .anyMatch(frame -> places.stream().anyMatch(frame::startsWith));
    }
  }

  /** The first that is found counts: a database is reached through a socket, for one. */
  private static final List<Sign> SIGNS =
      List.of(
          new Sign(SLEEPS, Cancellation.class.getName() + ".sleep", "java.lang.Thread.sleep"),
          new Sign(
              "waits for the transformation that it runs",
              "samovar.engine.ChildExecution.",
              "samovar.engine.Execution.awaitCopies"),
          new Sign("waits for Spark", "samovar.spark.Cluster."),
          new Sign("waits for the database", "samovar.db."),
          new Sign("waits for a server", "samovar.net.", "java.net.Socket"),
          new Sign("waits for a command", "java.lang.Process", "samovar.script.Subprocess"),
          new Sign("waits for a file or a pipe", "java.io.File", "sun.nio.ch.File", "sun.nio.fs."),
          new Sign("runs its script", "samovar.script."));

  private Activity() {}

  public static String of(Thread thread) {
    StackTraceElement[] stack = thread.getStackTrace();
    return SIGNS.stream()
        .filter(sign -> sign.isIn(stack))
        .map(Sign::activity)
        .findFirst()
        .orElse("is at work");
  }

  public static boolean isSleeping(Thread thread) {
    return of(thread).equals(SLEEPS);
  }
}
