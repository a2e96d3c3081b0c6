package samovar.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.model.Context;
import samovar.model.Run;
import samovar.model.StepContext;

/**
 * Finds a statement that waits for a lock of the same run, whose holder waits for it in turn. The
 * server sees only half of that circle, and would wait for ever.
 */
final class LockWatch implements AutoCloseable {
  private static final long PAUSE_MILLIS = 1000;
  private static final long LONGEST_PAUSE_MILLIS = 60_000;

  /**
   * A step that has just been woken still seems to wait, so one look proves nothing. InnoDB renews
   * its list of locks only after 100 ms without a look.
   */
  private static final int LOOKS = 8;

  private final Set<Database> watched = ConcurrentHashMap.newKeySet();
  private final CountDownLatch closed = new CountDownLatch(1);

  private LockWatch(Run run) {
    run.workers().start(this::watch);
  }

  static LockWatch of(Run run) {
    return run.resources().instance(LockWatch.class, () -> new LockWatch(run));
  }

  void add(Database database) {
    watched.add(database);
  }

  void remove(Database database) {
    watched.remove(database);
  }

  @Override
  public void close() {
    closed.countDown();
  }

  /** Asks less and less often about a statement that is merely slow. */
  private void watch() {
    long pause = PAUSE_MILLIS;
    while (sleep(pause)) {
      List<Database> slow =
          watched.stream()
              .filter(database -> database.calls().millisInCall() > PAUSE_MILLIS)
              .toList();
      pause = slow.isEmpty() ? PAUSE_MILLIS : Math.min(2 * pause, LONGEST_PAUSE_MILLIS);
      for (Database suspect : slow) {
        try {
          examineTransactions(suspect);
          if (suspect.calls().caller() != null) {
            examineCaller(suspect);
          } else if (suspect.context() instanceof StepContext step) {
            examineSteps(suspect, step);
          }
        } catch (SQLException e) {
          // Without an answer there is no evidence.
        }
      }
    }
  }

  /** A transaction around the suspect ends only after it. */
  private static void examineTransactions(Database suspect) throws SQLException {
    Context context = suspect.context();
    List<Database> around =
        Stream.of(context.transaction(), context.invocation().transaction())
            .filter(Objects::nonNull)
            .flatMap(transaction -> SharedTransaction.of(transaction).connections().stream())
            .filter(other -> isBeside(suspect, other))
            .toList();
    if (around.isEmpty()) {
      return;
    }
    try (Connection probe = suspect.session().login().connect()) {
      Database holder = holderFor(suspect, around, probe);
      if (holder != null) {
        suspect
            .calls()
            .giveUp(
                "it waits for a lock of the transaction on '"
                    + holder.settings().name()
                    + "', which cannot end before it. Make this file database transactional too, and give both connections one name.");
      }
    }
  }

  /** A thread that waits on one connection cannot commit another. */
  private void examineCaller(Database suspect) throws SQLException {
    List<Database> others =
        watched.stream()
            .filter(other -> Objects.equals(other.calls().caller(), suspect.calls().caller()))
            .filter(other -> isBeside(suspect, other))
            .toList();
    if (others.isEmpty()) {
      return;
    }
    try (Connection probe = suspect.session().login().connect()) {
      Database holder = holderFor(suspect, others, probe);
      if (holder != null) {
        suspect
            .calls()
            .giveUp(
                "it waits for a lock of '"
                    + holder.settings().name()
                    + "', which cannot commit before it ends. Use one connection for both, or commit that one first.");
      }
    }
  }

  private void examineSteps(Database suspect, StepContext step) throws SQLException {
    // The steps of one execution share its cancellation.
    List<Database> peers =
        watched.stream()
            .filter(other -> other.context().cancellation().equals(step.cancellation()))
            .filter(other -> other.equals(suspect) || isBeside(suspect, other))
            .toList();
    if (peers.size() < 2 || step.workingCopies() >= peers.size()) {
      return;
    }
    try (Connection probe = suspect.session().login().connect()) {
      Database holder = null;
      for (int look = 0; look < LOOKS && sleep(PAUSE_MILLIS / LOOKS); look++) {
        holder = holderFor(suspect, peers, probe);
        if (holder == null || step.workingCopies() > blockedAmong(peers, probe)) {
          return;
        }
      }
      if (holder != null && holder.context() instanceof StepContext other) {
        suspect
            .calls()
            .giveUp(
                "it waits for a lock of the step '"
                    + other.stepName()
                    + "', which cannot finish before this one. Make the transformation database transactional, or split it in two.");
      }
    }
  }

  private static int blockedAmong(List<Database> peers, Connection probe) throws SQLException {
    int blocked = 0;
    for (Database waiter : peers) {
      blocked += holderFor(waiter, peers, probe) == null ? 0 : 1;
    }
    return blocked;
  }

  private static @Nullable Database holderFor(
      Database waiter, List<Database> candidates, Connection probe) throws SQLException {
    for (Database other : candidates) {
      if (isBeside(waiter, other) && waiter.session().waitsFor(other.session(), probe)) {
        return other;
      }
    }
    return null;
  }

  /** Whether they are two sessions on one database. */
  private static boolean isBeside(Database one, Database other) {
    return !one.session().equals(other.session())
        && one.session().login().address().equals(other.session().login().address());
  }

  /** False once the run has ended. */
  private boolean sleep(long millis) {
    try {
      return !closed.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return false;
    }
  }
}
