package samovar.engine;

import java.util.List;
import samovar.model.Invocation;
import samovar.model.Run;
import samovar.model.Transformation;
import samovar.model.Variables;

/**
 * Runs a root transformation, and those that job entries start. Transformations that steps call
 * stay with the {@link Engine}.
 */
public interface Backend {
  /** The engine alone. */
  Backend LOCAL =
      new Backend() {
        @Override
        public Outcome execute(Engine engine, Transformation transformation, Invocation call) {
          return engine.execute(transformation, call);
        }

        @Override
        public List<String> explain(Transformation transformation, Variables variables) {
          return List.of("every step runs in this process");
        }
      };

  /** A backend in another jar, which {@link java.util.ServiceLoader} finds. */
  interface Provider {
    /** The word after {@code --engine}. */
    String name();

    /**
     * Nothing is started before a transformation needs it.
     *
     * @param master the address of the cluster, or empty if the surroundings give it
     * @param partitions 0 to go by the size of the data
     */
    Backend open(Run run, String master, int partitions);
  }

  /** As {@link Engine#execute}. The {@code engine} can run whatever stays in this process. */
  Outcome execute(Engine engine, Transformation transformation, Invocation invocation);

  /** Lines that say where each step would run. */
  List<String> explain(Transformation transformation, Variables variables);
}
