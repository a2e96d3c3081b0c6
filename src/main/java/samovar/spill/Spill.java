package samovar.spill;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import samovar.data.Failure;
import samovar.parallel.Workers;

/**
 * What a holder of rows needs: the run's budget, and a place for what exceeds it.
 *
 * @param batchRows the most rows in a batch that is read back
 */
public record Spill(
    MemoryBudget budget, Path folder, Leftovers leftovers, Workers workers, int batchRows) {
  public Spill withFolder(Path other) {
    return new Spill(budget, other, leftovers, workers, batchRows);
  }

  public Failure cannotWrite(IOException cause) {
    return Failure.cannot(
        "spill rows to " + folder + " (-Djava.io.tmpdir sets that folder)", cause);
  }

  /** The caller deletes it; if its process is killed, a later run does. */
  public Path temporaryFile(String suffix) throws IOException {
    return leftovers.temporaryFile(folder, suffix);
  }

  /** A temporary file that is unlinked as it is opened. */
  public FileChannel openNameless() throws IOException {
    return FileChannel.open(
        temporaryFile(".spill"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }
}
