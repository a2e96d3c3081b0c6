package samovar.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.parallel.Cancellation;

/** Runs {@link Cli} as a process. */
public final class Main {
  /** How long a run that is stopped has to clean up. The JVM needs the rest of five seconds. */
  private static final long GRACE_MILLIS = 4000;

  private Main() {}

  public static void main(String[] args) {
    System.exit(execute(args));
  }

  static int execute(String... args) {
    Host host = Host.ofThisProcess();
    CountDownLatch done = new CountDownLatch(1);
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> cancelAndWait(host.cancellation(), done)));
    try (Cancellation.Registration unused =
        host.cancellation().onCancel(() -> new Thread(() -> haltUnless(done)).start())) {
      return new Cli(host).execute(args);
    } finally {
      host.out().flush();
      done.countDown();
    }
  }

  private static void cancelAndWait(Cancellation cancellation, CountDownLatch done) {
    cancellation.cancel();
    haltUnless(done);
  }

  /** An entry that is stuck in a system call must not outlast a signal or the time limit. */
  private static void haltUnless(CountDownLatch done) {
    try {
      if (!done.await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
        Runtime.getRuntime().halt(ExitCode.FAILED.number());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
