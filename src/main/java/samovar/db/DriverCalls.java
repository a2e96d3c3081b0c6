package samovar.db;

import java.sql.SQLException;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.parallel.Cancellation;

/**
 * The calls that one user of a connection makes to its driver. They take turns with those of other
 * users, have their errors worded, and can be ended from any thread.
 */
final class DriverCalls {
  /** Some calls to the driver. */
  interface Call<T extends @Nullable Object> {
    T run() throws SQLException;
  }

  /** As {@link Call}, without a result. */
  interface Action {
    void run() throws SQLException;
  }

  private static final long NO_CALL = Long.MAX_VALUE;

  private final String connectionName;
  private final Cancellation cancellation;
  private final @Nullable Lock turn;
  private volatile @Nullable Action canceller;
  private volatile @Nullable String deadlock;
  private volatile long callStart = NO_CALL;
  private volatile @Nullable Thread caller;

  /**
   * There is a {@code turn} only where the connection is shared; it is held while that is in use.
   */
  DriverCalls(String connectionName, Cancellation cancellation, @Nullable Lock turn) {
    this.connectionName = connectionName;
    this.cancellation = cancellation;
    this.turn = turn;
  }

  /** The {@code action} completes "cannot ..." in the error. */
  <T extends @Nullable Object> T call(String action, Call<T> call) {
    takeTurn();
    callStart = System.currentTimeMillis();
    if (caller != null) {
      noteCaller();
    }
    try {
      failIfDeadlocked();
      return call.run();
    } catch (SQLException e) {
      throw failure(action, e);
    } finally {
      callStart = NO_CALL;
      endTurn();
    }
  }

  void perform(String action, Action work) {
    call(
        action,
        () -> {
          work.run();
          return true;
        });
  }

  Failure failure(String action, SQLException cause) {
    cancellation.check();
    failIfDeadlocked();
    return new Failure(
        "cannot " + action + " on '" + connectionName + "': " + cause.getMessage(), cause);
  }

  /** Says how a cancellation reaches the statement that is about to run. */
  void starting(Action cancel) {
    canceller = cancel;
    cancellation.check();
  }

  boolean takeTurns() {
    return turn != null;
  }

  void takeTurn() {
    if (turn != null) {
      turn.lock();
    }
  }

  void endTurn() {
    if (turn != null) {
      turn.unlock();
    }
  }

  /** From now on, {@link #caller} is the thread that called last. */
  void noteCaller() {
    caller = Thread.currentThread();
  }

  @Nullable Thread caller() {
    return caller;
  }

  /** Negative if the driver is not being called. */
  long millisInCall() {
    return System.currentTimeMillis() - callStart;
  }

  /** Makes this call and all later ones fail. */
  void giveUp(String reason) {
    deadlock = reason;
    cancel();
  }

  void cancel() {
    Action cancel = canceller;
    try {
      if (cancel != null) {
        cancel.run();
      }
    } catch (SQLException e) {
      // It has ended already.
    }
  }

  private void failIfDeadlocked() {
    String reason = deadlock;
    if (reason != null) {
      throw new Failure("the connection '" + connectionName + "' is stuck: " + reason);
    }
  }
}
