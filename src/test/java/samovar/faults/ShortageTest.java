package samovar.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.cli.KettleXml;

/** Runs processes that lack room on a disk, the right to write, or memory. */
@Timeout(value = 5, unit = TimeUnit.MINUTES) // The first run may build.
class ShortageTest {
  private static final String FULL = "No space left on device";

  /** Mounts a small disk on $1, puts an old file $2 on it, and then says what is there. */
  private static final String ON_SMALL_DISK =
      """
      disk=$1 old=$1/$2; shift 2
      mount -t tmpfs -o size=64k none "$disk" && echo old >"$old" || exit 99
      "$@"; code=$?
      echo "The disk has [$(ls -A "$disk")] with [$(head -c 9 "$old")]"; exit $code
      """;

  @TempDir Path folder;
  private Child child;

  @BeforeEach
  void writeInput() throws IOException {
    Workload.writeInput(folder, 20_000);
    child = new Child(folder);
  }

  @ParameterizedTest
  @EnumSource
  void aStepFillsTheDisk(Workload.Writer writer) throws Exception {
    fillDisk(Workload.transformation(folder, writer), writer.file);
  }

  @ParameterizedTest
  @EnumSource
  void anEntryFillsTheDisk(Workload.Copier copier) throws Exception {
    KettleXml.job(folder.resolve("main.kjb"), copier.entry);
    fillDisk("main.kjb", copier.file);
  }

  @ParameterizedTest
  @EnumSource
  void aComponentFillsTheDisk(Workload.Component component) throws Exception {
    Workload.talendJob(folder, component).write();
    fillDisk("main.item", component.file);
  }

  @Test
  void spilledRowsFillTheDisk() throws Exception {
    Workload.writeInput(folder, 400_000);
    KettleXml.transformation(
        folder.resolve("main.ktr"), "read>sort", Workload.READ, KettleXml.sort("sort", "text"));
    child.withJavaOptions("-Xmx40m");
    fillTemporaryFolder("main.ktr");
  }

  @Test
  void aWorkbooksRowsFillTheTemporaryFolder() throws Exception {
    fillTemporaryFolder(Workload.transformation(folder, Workload.Writer.XLSX_BY_POI));
  }

  @ParameterizedTest
  @ValueSource(strings = {"main.ktr", "main.kjb", "main.item"})
  void theFolderCannotBeWritten(String file) throws Exception {
    Workload.transformation(folder, Workload.Writer.values());
    KettleXml.job(folder.resolve("main.kjb"), Workload.Copier.COPY.entry);
    Workload.talendJob(folder, Workload.Component.values()).write();
    Path out = folder.resolve("out");
    Files.setPosixFilePermissions(out, PosixFilePermissions.fromString("r-xr-xr-x"));
    if (Files.isWritable(out)) {
      String[] withoutRootsRight = {"setpriv", "--bounding-set=-dac_override"};
      assumeTrue(works(withoutRootsRight), "root cannot give up its right to write");
      child.under(withoutRootsRight);
    }

    assertOneError(
        child.run("run", file), file.endsWith(".ktr") ? 3 : 1, out + "/", "permission denied");
  }

  @ParameterizedTest
  @ValueSource(strings = {"main.ktr", "main.kjb", "script.kjb", "main.item"})
  void theHeapRunsOut(String file) throws Exception {
    // Small objects that stay reachable leave no room at all.
    String hoard = "var kept; while (true) kept = [kept, new Array(100)];";
    KettleXml.transformation(
        folder.resolve("main.ktr"),
        "read>hoard, read>TEXT",
        Workload.READ,
        Workload.Writer.TEXT.step,
        KettleXml.step(
            "hoard",
            "ScriptValueMod",
            "<jsScripts><jsScript><jsScript_type>0</jsScript_type><jsScript_script>"
                + hoard
                + "</jsScript_script></jsScript></jsScripts>"));
    KettleXml.job(folder.resolve("main.kjb"), KettleXml.call("main.ktr"));
    KettleXml.job(folder.resolve("script.kjb"), "<type>EVAL</type><script>" + hoard + "</script>");
    Workload.talendJob(folder, Workload.Component.DELIMITED)
        .node("tJavaRow", Workload.COLUMNS)
        .set(
            "CODE",
            "while (globalMap != null) globalMap.put(\"kept\", new Object[] {globalMap.get(\"kept\"), new int[100]});")
        .from("n2", "FLOW")
        .write();

    assertOneError(child.withJavaOptions("-Xmx32m").run("run", file), 2, "out of memory", "-Xmx");
    assertThat(child.leftovers()).isEmpty();
  }

  private void fillDisk(String file, String output) throws Exception {
    boolean mounted = mountSmallDisk("out", output);
    if (!mounted) {
      Files.createSymbolicLink(folder.resolve("out/" + output), Path.of("/dev/full"));
    }

    Child.Ended ended = child.run("run", file);

    assertOneError(ended, 1, output, FULL);
    assertThat(child.leftovers()).isEmpty();
    if (mounted) {
      assertThat(ended.log()).contains("The disk has [" + output + "] with [old]");
    }
  }

  private void fillTemporaryFolder(String file) throws Exception {
    assumeTrue(mountSmallDisk("tmp", "other"), "a file system cannot be mounted");

    Child.Ended ended = child.run("run", file);

    assertOneError(ended, 1, "java.io.tmpdir", FULL);
    assertThat(ended.log()).contains("The disk has [other]");
  }

  /** It is there for the child alone. */
  private boolean mountSmallDisk(String subfolder, String oldFile) throws InterruptedException {
    boolean allowed = works("unshare", "-rm", "sh", "-c", "mount -t tmpfs none out");
    if (allowed) {
      child.under("unshare", "-rm", "sh", "-c", ON_SMALL_DISK, "sh", subfolder, oldFile);
    }
    return allowed;
  }

  private boolean works(String... wrapper) throws InterruptedException {
    List<String> command = new ArrayList<>(List.of(wrapper));
    command.add("true");
    try {
      return new ProcessBuilder(command).directory(folder.toFile()).start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  private static void assertOneError(Child.Ended ended, int code, String... words) {
    assertThat(ended.errors())
        .as(ended.log())
        .filteredOn(
            line -> !line.matches(".*(Finished with errors|has ended with the exit code 1)"))
        .singleElement()
        .asString()
        .contains(words);
    assertThat(ended.log()).doesNotContain("Exception", "MemoryError", "\tat ", "WARNING");
    assertThat(ended.code()).as(ended.log()).isEqualTo(code);
  }
}
