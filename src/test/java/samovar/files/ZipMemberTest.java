package samovar.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipMemberTest {
  private static final int MEMBERS = 500;

  @TempDir Path folder;

  /** It stays open for a moment, so this also reads the archive that takes its place at once. */
  @Test
  void readsEachMemberOfALargeArchiveByListingAndByName() throws IOException {
    Path archive = folder.resolve("many.zip");
    for (String version : List.of("old", "newer")) {
      Files.deleteIfExists(archive);
      write(archive, version);

      List<InputFile> members = ZipMember.in(archive, "in").children();

      assertThat(members).hasSize(MEMBERS);
      for (InputFile member : members) {
        String entry = ((ZipMember) member).entry();
        assertThat(textOf(member)).isEqualTo(version + entry);
        assertThat(textOf(ZipMember.in(archive, entry))).isEqualTo(version + entry);
      }
    }
  }

  private static void write(Path archive, String version) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (int i = 0; i < MEMBERS; i++) {
        zip.putNextEntry(new ZipEntry("in/" + i));
        zip.write((version + "in/" + i).getBytes(UTF_8));
      }
    }
  }

  private static String textOf(InputFile file) throws IOException {
    try (InputStream content = file.open()) {
      return new String(content.readAllBytes(), UTF_8);
    }
  }
}
