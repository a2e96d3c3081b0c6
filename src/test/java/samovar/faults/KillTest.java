package samovar.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import samovar.cli.KettleXml;
import samovar.net.Items;

/** Kills runs with SIGKILL while they write. */
@Timeout(value = 5, unit = TimeUnit.MINUTES) // The first run may build.
class KillTest {
  private static final String OLD = "the old content";

  @TempDir Path folder;
  private Child child;

  @BeforeEach
  void writeInput() throws IOException {
    Workload.writeInput(folder, 10_000);
    child = new Child(folder);
  }

  @Test
  void kettlesWriters() throws Exception {
    killAtRandom(Workload.transformation(folder, Workload.Writer.values()), 20);
  }

  @Test
  void kettlesEntries() throws Exception {
    Workload.writeInput(folder, 100_000);
    KettleXml.job(
        folder.resolve("main.kjb"),
        "<type>SHELL</type><insertScript>Y</insertScript><script>sleep 0.03</script>",
        Workload.Copier.COPY.entry,
        Workload.Copier.ZIP.entry,
        "<type>UNZIP</type><zipfilename>out/in.zip</zipfilename><targetdirectory>out</targetdirectory>"
            + "<iffileexists>OVERWRITE</iffileexists>");

    killAtRandom("main.kjb", 15);
  }

  @Test
  void talendsComponents() throws Exception {
    Items job = Workload.talendJob(folder, Workload.Component.values());
    job.node("tFileCopy", "")
        .texts("FILENAME", "in.csv", "DESTINATION", "out")
        .from("n1", "SUBJOB_OK")
        .write();

    killAtRandom("main.item", 15);
  }

  @Test
  void aRunClearsWhatWasLeftUnderOtherNamesAndNothingThatIsInUse() throws Exception {
    KettleXml.transformation(
        folder.resolve("endless.ktr"),
        "rows>write",
        KettleXml.step(
            "rows",
            "RowGenerator",
            "<never_ending>Y</never_ending><interval_in_ms>10</interval_in_ms>"),
        KettleXml.fileOutput("write", "out/yesterday.csv"));
    String other = Workload.transformation(folder, Workload.Writer.TEXT);
    Process alive = child.start("run", "endless.ktr");
    try {
      awaitNewLeftover(alive, List.of());
      // No process here has this id, as if it ran in another container.
      Path foreign = folder.resolve("out/.x.samovar-99999999-1-1.partial");
      try (FileChannel held =
          FileChannel.open(foreign, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        held.lock();
        assertThat(child.run("run", other).code()).isZero();
        assertThat(child.leftovers()).hasSize(2);
      }
    } finally {
      alive.destroyForcibly().waitFor();
    }

    assertThat(child.run("run", other).code()).isZero();
    assertThat(child.leftovers()).isEmpty();
  }

  /** The moments are spread over the time for which a whole run has files open. */
  private void killAtRandom(String file, int times) throws Exception {
    Process whole = child.start("run", file);
    awaitNewLeftover(whole, List.of());
    long start = System.nanoTime();
    assertThat(whole.waitFor()).as(Files.readString(folder.resolve("log"))).isZero();
    long writingNanos = System.nanoTime() - start;
    Map<String, String> complete = outputs();
    Random random = new Random(times);
    int untidy = 0;
    for (int kill = 1; kill <= times; kill++) {
      for (String name : complete.keySet()) {
        Files.writeString(folder.resolve("out/" + name), OLD);
      }
      List<String> before = child.leftovers();
      Process process = child.start("run", file);
      awaitNewLeftover(process, before);
      process.waitFor((long) (random.nextDouble() * writingNanos), TimeUnit.NANOSECONDS);
      process.destroyForcibly().waitFor();

      Map<String, String> found = outputs();
      assertThat(found.keySet()).isEqualTo(complete.keySet());
      found.forEach((name, content) -> assertThat(content).as(name).isIn(OLD, complete.get(name)));
      untidy += child.leftovers().isEmpty() ? 0 : 1;
      if (kill % 5 == 0) {
        assertThat(child.run("run", file).code()).isZero();
        assertThat(outputs()).isEqualTo(complete);
        assertThat(child.leftovers()).isEmpty();
      }
    }
    assertThat(untidy).as("kills that hit a run at work").isPositive();
  }

  private void awaitNewLeftover(Process process, List<String> old) throws InterruptedException {
    while (process.isAlive() && old.containsAll(child.leftovers())) {
      Thread.sleep(1);
    }
  }

  private Map<String, String> outputs() throws IOException {
    Map<String, String> outputs = new TreeMap<>();
    for (String name : child.namesIn("out").filter(name -> !name.startsWith(".")).toList()) {
      outputs.put(name, fingerprint(folder.resolve("out/" + name)));
    }
    return outputs;
  }

  /** Leaves out the times that a zip archive holds. One that is cut short cannot be opened. */
  private static String fingerprint(Path file) throws IOException {
    String content = Files.readString(file, ISO_8859_1);
    if (!content.startsWith("PK")) {
      return content.equals(OLD) ? OLD : content.length() + " " + content.hashCode();
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.stream()
          .filter(entry -> !entry.getName().startsWith("docProps/"))
          .map(entry -> entry.getName() + " " + entry.getCrc())
          .collect(Collectors.joining(", "));
    }
  }
}
