package samovar.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OutputFileTest {
  @Test
  void aRegularFileUnderDevIsReplacedLikeAnyOther() throws IOException {
    Path memory = Path.of("/dev/shm");
    assumeTrue(Files.isWritable(memory), "there is no /dev/shm");
    Path file = Files.createTempFile(memory, "samovar", ".txt");
    try {
      FileChanges.write(file, "old");
      FileChanges.write(file, "new");

      assertThat(file).hasContent("new");
    } finally {
      Files.delete(file);
    }
  }
}
