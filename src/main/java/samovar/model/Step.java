package samovar.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Schema;

/**
 * The immutable settings of a step. A step knows no file format, thread or ring, and its settings
 * keep their variables until a copy runs.
 *
 * <p>Input 0 is the main input: the rows of all hops that {@link #sources} does not name, merged.
 * Output port 0 is likewise all hops that {@link #targets} does not name.
 */
public interface Step {
  /** What becomes of the hops that {@link #sources} does not name. */
  enum Merging {
    INTO_MAIN_INPUT,
    /** Each is an input after the named ones, in the order of the hops. */
    INPUT_FOR_EACH_HOP,
    /** Likewise, but the copies of a step are kept apart too. */
    INPUT_FOR_EACH_COPY
  }

  /**
   * A copy of another step that must end first.
   *
   * @param required whether it is an error if no such copy runs
   */
  record Awaited(String step, int copy, boolean required) {}

  default Merging merging() {
    return Merging.INTO_MAIN_INPUT;
  }

  /** The operator gets no rows, and does not finish, until these have ended. */
  default List<Awaited> awaited() {
    return List.of();
  }

  /** The steps that feed inputs 1, 2 and so on, such as the two sides of a join. */
  default List<String> sources() {
    return List.of();
  }

  /** The steps that ports 1, 2 and so on lead to. */
  default List<String> targets() {
    return List.of();
  }

  /** For an engine that runs on several machines. */
  default Split split() {
    return Split.NONE;
  }

  /** False for a step that takes batches of any schema, in any mix. */
  default boolean readsFields() {
    return true;
  }

  /** Whether the step opens files that earlier steps may still be writing. */
  default boolean readsFiles() {
    return false;
  }

  /**
   * Called for each copy before any row moves anywhere: the place to connect, to run run-once SQL
   * and to refuse bad settings. What it opens is kept with {@link StepContext#local}.
   */
  default void prepare(StepContext context) {}

  /**
   * For inspection: throws the {@link samovar.data.Failure} that is certain whatever the input is,
   * such as an error in users' code. It changes nothing outside.
   */
  default void check(StepContext context) {}

  /**
   * For inspection, which takes this in place of {@link #bind}: the output's fields, where the
   * operator would learn them only from rows, or where binding would run users' code. It may have a
   * database describe a query. Null leaves it to {@link #bind}.
   *
   * @throws Unforeseeable if only running would tell
   */
  default @Nullable Schema foresee(List<Schema> inputs, StepContext context) {
    return null;
  }

  /**
   * Resolves names to columns and makes the operator for one copy. It changes nothing outside.
   *
   * <p>As in Kettle, a {@link samovar.data.Failure} here fails a step that has input only when a
   * row reaches it.
   *
   * @param inputs the schema of each input; an input without a hop has no fields
   */
  Operator bind(List<Schema> inputs, StepContext context);
}
