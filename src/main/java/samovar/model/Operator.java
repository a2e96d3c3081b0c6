package samovar.model;

import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;

/**
 * The running state of one copy of a step. Batches are pushed into it by one caller at a time, and
 * it never waits for input. After an exception no method but {@link #stopped} is called; whatever
 * must be closed is given to {@link StepContext#own}.
 */
public interface Operator {
  /** The main input, and the main output port. */
  int MAIN = 0;

  /** For {@link #wants}: whichever input has rows. */
  int ANY = -1;

  /** The fields of the output, or null if {@link Output#announce} or the first batch will tell. */
  @Nullable Schema schema();

  /** For a step whose ports differ in their fields. */
  default @Nullable Schema schema(int port) {
    return schema();
  }

  /** The fields of rejected rows, or null if they are those of the main input. */
  default @Nullable Schema rejectedSchema() {
    return null;
  }

  /** The input that is needed next. One that has ended counts as {@link #ANY}. */
  default int wants() {
    return ANY;
  }

  /**
   * For an operator that pays for each batch, as with a round trip: those that are ready at once
   * are joined until they have this many rows.
   */
  default int wantsRows() {
    return 1;
  }

  /** Takes rows, never none. The batch may be kept, but see {@link samovar.data.TextColumn}. */
  void accept(int input, Batch batch, Output out);

  /** Called once for each input, after its last batch; never because of a failure upstream. */
  default void ended(int input, Output out) {}

  /** No input is ready: time to pass on what is half done. */
  default void idle(Output out) {}

  /** All inputs have ended. A source emits its rows here, and a writer commits. */
  default void finish(Output out) {}

  /** Called in place of {@link #finish} after an Abort step: a writer keeps what it has taken. */
  default void stopped() {}
}
