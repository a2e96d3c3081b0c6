package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallStepsTest {
  @TempDir Path folder;

  @Test
  void oneBadAddressFailsTheMailValidator() throws IOException {
    Flows flows = new Flows(folder);
    String validator = tags("type", "MAIL_VALIDATOR");
    assertThat(flows.job(validator + tags("emailAddress", "a@b.example c@d.example")).exitCode())
        .isZero();
    assertThat(flows.job(validator + tags("emailAddress", "a@b.example c@")).log())
        .contains("Malformed address c@!");
  }

  @Test
  void aFileThatNobodyHoldsIsNotLocked() throws IOException {
    Files.writeString(folder.resolve("free"), "1");
    String settings = tags("filenamefield", "f", "resultfieldname", "locked");
    assertThat(new Flows(folder).step("FileLocked", settings, "f String", "free", "missing").rows())
        .containsExactly("free,N", "missing,N");
    assertThat(folder.resolve("free")).hasContent("1");
  }
}
