package samovar.spark;

import samovar.engine.Backend;
import samovar.files.FileStore;
import samovar.model.Run;

/** What {@code --engine spark} finds. */
public final class SparkProvider implements Backend.Provider {
  @Override
  public String name() {
    return "spark";
  }

  @Override
  public Backend open(Run run, String master, int partitions) {
    FileStore.mount(new HadoopStore(), run);
    return new SparkBackend(new Cluster(master, partitions));
  }
}
