package samovar.launch;

import static java.util.Objects.requireNonNullElse;

import java.util.ServiceLoader;
import samovar.engine.Backend;
import samovar.model.Run;

/** Finds the engine that the settings of a run name. */
final class Backends {
  private static final String LOCAL = "local";
  private static final int MOST_PARTITIONS = 1_000_000;

  private Backends() {}

  static Backend of(Run run) {
    String name = setting(Request.ENGINE, run);
    String master = setting(Request.MASTER, run);
    String partitions = setting(Request.PARTITIONS, run);
    if (name.isEmpty() || name.equals(LOCAL)) {
      if (!master.isEmpty() || !partitions.isEmpty()) {
        throw new UsageError("--master and --partitions go with --engine spark.");
      }
      return Backend.LOCAL;
    }
    for (Backend.Provider provider : ServiceLoader.load(Backend.Provider.class)) {
      if (provider.name().equals(name)) {
        return provider.open(run, master, count(partitions));
      }
    }
    throw new UsageError(
        name.equals("spark")
            ? "the Spark engine is a jar of its own, samovar-spark.jar. docs/scaling.md says how to build and start it."
            : "there is no engine '" + name + "'. There are local and spark.");
  }

  private static String setting(String name, Run run) {
    return requireNonNullElse(run.variables().get(name), "");
  }

  private static int count(String partitions) {
    if (partitions.isEmpty()) {
      return 0;
    }
    int count = partitions.matches("\\d{1,7}") ? Integer.parseInt(partitions) : 0;
    if (count < 1 || count > MOST_PARTITIONS) {
      throw new UsageError("--partitions takes a whole number from 1 to " + MOST_PARTITIONS + ".");
    }
    return count;
  }
}
