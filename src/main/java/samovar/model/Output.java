package samovar.model;

import samovar.data.Batch;
import samovar.data.Schema;

/**
 * Where an operator's rows go. Any call may block while a later step catches up, and may throw
 * {@link samovar.parallel.Cancelled}. Empty batches are ignored.
 */
public interface Output {
  /** For {@link #route}: the row goes nowhere. */
  int DROP = -1;

  /** Gives the schema that {@link Operator#schema} could not, for the case that no row follows. */
  void announce(Schema schema);

  /** Likewise for one port, of a step whose ports differ in their fields. */
  void announce(int port, Schema schema);

  /** Sends rows to the main port. */
  void emit(Batch batch);

  /** Sends rows to one port, and says nothing about the fields of the others. */
  void emit(int port, Batch batch);

  /** Sends each row to the port at its index in {@code ports}, or {@linkplain #DROP drops} it. */
  void route(Batch batch, int[] ports);

  /** Sends one row to the error hop, or throws the cause if the step has none. */
  void reject(Batch batch, int row, Rejection why);
}
