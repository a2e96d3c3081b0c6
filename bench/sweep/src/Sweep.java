import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times each entry of the catalogue at several sizes, and ranks them. */
public final class Sweep {
  static final Path HOME = Path.of("bench/sweep").toAbsolutePath();

  private List<Integer> sizes = List.of(1_000, 100_000, 1_000_000);
  private Pattern chosen = Pattern.compile("");
  private boolean keepsFiles;

  private final List<Measured> measured = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<String> failed = new ArrayList<>();

  public static void main(String[] args) throws Exception {
    Sweep sweep = new Sweep();
    sweep.readOptions(List.of(args).iterator());
    sweep.run();
    System.exit(sweep.failed.isEmpty() ? 0 : 1);
  }

  /** Each kind of entry has a folder of snippets. */
  private static List<Entry> catalogue() throws IOException {
    List<Entry> entries = new ArrayList<>();
    Snippet.readAll(HOME.resolve("kettle")).forEach(each -> entries.add(new KettleEntry(each)));
    Snippet.readAll(HOME.resolve("talend")).forEach(each -> entries.add(new TalendEntry(each)));
    return entries;
  }

  private void readOptions(Iterator<String> args) {
    while (args.hasNext()) {
      String word = args.next();
      switch (word) {
        case "--keep" -> keepsFiles = true;
        case "--sizes" ->
            sizes = Stream.of(args.next().split(",")).map(Integer::valueOf).sorted().toList();
        default -> chosen = Pattern.compile(word, Pattern.CASE_INSENSITIVE);
      }
    }
  }

  private void run() throws Exception {
    List<Entry> entries = catalogue();
    requireEveryType(entries, KettleEntry.documentedTypes());
    requireEveryType(entries, TalendEntry.documentedTypes());
    try (Workbench bench = new Workbench(entries, keepsFiles)) {
      for (Entry entry : entries) {
        if (isChosen(entry)) {
          measure(entry, bench);
        }
      }
    }
    Rankings.print(measured);
    Rankings.printList("Skipped", skipped);
    Rankings.printList("FAILED", failed);
  }

  private void requireEveryType(List<Entry> entries, Set<String> documented) {
    Set<String> missing = new TreeSet<>(documented);
    entries.forEach(entry -> missing.removeAll(entry.types()));
    missing.forEach(type -> failed.add(type + ": no entry times or skips it"));
  }

  private boolean isChosen(Entry entry) {
    String name = entry.snippet().name();
    return name.equals(Rankings.YARDSTICK)
        || chosen.matcher(name).find()
        || entry.types().stream().anyMatch(type -> chosen.matcher(type).matches());
  }

  private void measure(Entry entry, Workbench bench) throws InterruptedException {
    Snippet snippet = entry.snippet();
    String reason = snippet.option("skip", Database.whyNot(snippet));
    if (!reason.isEmpty()) {
      skipped.add(snippet.name() + ": " + reason);
      return;
    }
    List<Measured.Run> runs = new ArrayList<>();
    for (int rows : snippet.sizes(sizes)) {
      try {
        runs.add(new Measured.Run(rows, bench.time(entry, rows)));
      } catch (InterruptedException e) {
        throw e;
      } catch (Exception e) {
        failed.add("%s at %,d rows: %s".formatted(snippet.name(), rows, e));
        System.out.println("FAILED " + failed.get(failed.size() - 1));
        return;
      }
    }
    Measured result =
        new Measured(snippet.name(), snippet.option("why", snippet.shape().burden()), runs);
    measured.add(result);
    Rankings.printRuns(result);
  }
}
