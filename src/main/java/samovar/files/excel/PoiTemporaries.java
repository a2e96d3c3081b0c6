package samovar.files.excel;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.poi.util.TempFile;
import org.apache.poi.util.TempFileCreationStrategy;
import samovar.spill.Spill;

/** Makes POI's temporary files the run's own, so that those of a killed run are cleared. */
record PoiTemporaries(Spill spill) implements TempFileCreationStrategy {
  interface Work<T> {
    T perform() throws IOException;
  }

  <T> T during(Work<T> work) throws IOException {
    try {
      return TempFile.withStrategy(
          this,
          () -> {
            try {
              return work.perform();
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  @Override
  public File createTempFile(String prefix, String suffix) throws IOException {
    return spill.temporaryFile(".poi").toFile();
  }

  @Override
  public File createTempDirectory(String prefix) {
    throw new UnsupportedOperationException("writing a workbook needs no folder");
  }
}
