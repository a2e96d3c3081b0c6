package samovar.kettle;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Entry;
import samovar.model.Job;
import samovar.model.Journal;
import samovar.model.Refusals;

/** Translates a {@code <job>}, leaving out all that no enabled hop leads to. */
final class JobReader {
  private final KettleFile file;
  private final Tag root;
  private final Refusals refusals;

  /** The entries found so far, from the start on. Hops refer to them by index. */
  private final List<Tag> reached = new ArrayList<>();

  private final IdentityHashMap<Tag, Integer> indexes = new IdentityHashMap<>();

  JobReader(KettleFile file) {
    this.file = file;
    this.root = file.root();
    this.refusals = new Refusals(file.path());
  }

  Job read() {
    Tag start = findStart();
    reach(start);
    List<Job.Node> nodes = new ArrayList<>();
    for (int i = 0; i < reached.size(); i++) {
      Tag entry = reached.get(i);
      String name = entry.text("name");
      List<Job.Hop> hops = hopsFrom(entry);
      Entry action =
          refusals.attempt(
              "entry '" + name + "'", () -> EntryTypes.translate(entry, file), refused -> refused);
      nodes.add(new Job.Node(name, action, hops, entry.flag("parallel")));
    }
    Journal journal = refusals.journal(() -> LogTableTags.ofJob(file));
    String name = root.text("name", String.valueOf(file.path().getFileName()));
    return refusals.unlessAny(
        new Job(
            name,
            file.path(),
            CommonTags.parameters(root),
            List.copyOf(nodes),
            start.flag("repeat"),
            isTransactional(),
            journal));
  }

  private boolean isTransactional() {
    return root.all("attributes/group/attribute").stream()
        .anyMatch(
            setting -> setting.text("key").equals("UniqueConnections") && setting.flag("value"));
  }

  /** The index of an entry, which is added if it is new. */
  private int reach(Tag entry) {
    int index = indexes.computeIfAbsent(entry, unused -> reached.size());
    if (index == reached.size()) {
      reached.add(entry);
    }
    return index;
  }

  private Tag findStart() {
    for (Tag entry : root.all("entries/entry")) {
      if (entry.text("type").equalsIgnoreCase("SPECIAL") && entry.flag("start")) {
        return entry;
      }
    }
    throw new Failure(file.path() + " has no Start entry, so there is nowhere to begin");
  }

  private List<Job.Hop> hopsFrom(Tag entry) {
    List<Job.Hop> hops = new ArrayList<>();
    for (Tag hop : root.all("hops/hop")) {
      if (hop.flag("enabled", true) && isEnd(entry, hop, "from")) {
        hops.add(new Job.Hop(reach(targetOf(hop)), conditionOf(hop)));
      }
    }
    return List.copyOf(hops);
  }

  private Tag targetOf(Tag hop) {
    for (Tag entry : root.all("entries/entry")) {
      if (isEnd(entry, hop, "to")) {
        return entry;
      }
    }
    List<String> names = root.names("entries/entry");
    throw new Failure(
        file.path()
            + ": a hop names the entry '"
            + hop.text("to")
            + "', which is not in the file. "
            + Suggestions.among(hop.text("to"), names, "entries"));
  }

  /** An entry can be drawn several times under one name; a number tells the copies apart. */
  private static boolean isEnd(Tag entry, Tag hop, String end) {
    return entry.text("name").equalsIgnoreCase(hop.text(end))
        && entry.integer("nr", 0) == hop.integer(end + "_nr", 0);
  }

  static Job.When conditionOf(Tag hop) {
    if (hop.flag("unconditional")) {
      return Job.When.ALWAYS;
    }
    return hop.flag("evaluation", true) ? Job.When.SUCCESS : Job.When.FAILURE;
  }
}
