package samovar.kettle;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Counters;
import samovar.model.Journal;
import samovar.model.Partitioning;
import samovar.model.Refusals;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Unsupported;

/** Translates a {@code <transformation>}, leaving out all that Kettle would not run. */
final class TransformationReader {
  private final KettleFile file;
  private final Tag root;
  private final Refusals refusals;

  /** Kettle finds a step by its name in any case, and takes the first. */
  private final Map<String, Tag> steps = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  TransformationReader(KettleFile file) {
    this.file = file;
    this.root = file.root();
    this.refusals = new Refusals(file.path());
    root.all("step").forEach(step -> steps.putIfAbsent(step.text("name"), step));
  }

  Transformation read() {
    List<Transformation.Hop> hops = readHops();
    Set<String> hopped = endsOf(root.all("order/hop"));
    Set<String> running = new HashSet<>();
    hops.forEach(hop -> running.addAll(List.of(hop.from(), hop.to())));
    List<Transformation.Node> nodes = new ArrayList<>();
    for (Tag step : root.all("step")) {
      String name = step.text("name");
      boolean alone = !hopped.contains(name) && (step.flag("GUI/draw") || steps.size() == 1);
      if (steps.remove(name, step) && (running.contains(name) || alone)) {
        nodes.add(
            refusals.attempt(
                "step '" + name + "'",
                () -> readNode(step, hops),
                refused ->
                    new Transformation.Node(
                        name, step.text("type"), refused, "1", true, null, null)));
      }
    }
    Journal journal = refusals.journal(() -> LogTableTags.ofTransformation(file));
    String name = root.text("info/name", String.valueOf(file.path().getFileName()));
    return refusals.unlessAny(
        new Transformation(
            name,
            file.path(),
            CommonTags.parameters(root.child("info")),
            List.copyOf(nodes),
            hops,
            countedSteps(),
            root.flag("info/unique_connections"),
            journal));
  }

  /** The log table's settings name them, even if no table is written. */
  private Map<Counters.Kind, String> countedSteps() {
    Map<Counters.Kind, String> counted = new EnumMap<>(Counters.Kind.class);
    for (Tag field : OldLogTags.ofTransformation(root).all("trans-log-table/field")) {
      for (Counters.Kind kind : Counters.Kind.values()) {
        if (field.text("id").equals("LINES_" + kind.name())) {
          counted.put(kind, field.text("subject"));
        }
      }
    }
    return counted;
  }

  private List<Transformation.Hop> readHops() {
    List<Transformation.Hop> hops = new ArrayList<>();
    Set<List<String>> seen = new HashSet<>();
    for (Tag hop : root.all("order/hop")) {
      if (hop.flag("enabled", true)) {
        String from = stepName(hop.text("from"));
        String to = stepName(hop.text("to"));
        if (seen.add(List.of(from, to))) {
          hops.add(new Transformation.Hop(from, to));
        }
      }
    }
    return List.copyOf(hops);
  }

  private String stepName(String name) {
    Tag step = steps.get(name);
    if (step == null) {
      throw new Failure(
          file.path()
              + ": a hop names the step '"
              + name
              + "', which is not in the file. "
              + Suggestions.among(name, steps.keySet(), "steps"));
    }
    return step.text("name");
  }

  private static Set<String> endsOf(List<Tag> hops) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    hops.forEach(hop -> names.addAll(List.of(hop.text("from"), hop.text("to"))));
    return names;
  }

  private Transformation.Node readNode(Tag tag, List<Transformation.Hop> hops) {
    Step step = StepTypes.translate(tag, file);

    if (!tag.text("custom_distribution").isEmpty()) {
      throw new Unsupported("the row distribution " + tag.text("custom_distribution"));
    }
    String name = tag.text("name");
    return new Transformation.Node(
        name,
        tag.text("type"),
        step,
        tag.text("copies"),
        tag.flag("distribute", true),
        readPartitioning(tag.child("partitioning")),
        readErrorHop(name, hops));
  }

  private @Nullable Partitioning readPartitioning(Tag tag) {
    String field =
        switch (tag.text("method", "none").toLowerCase(Locale.ROOT)) {
          case "none" -> null;
          case "mirror" -> "";
          case "modpartitioner", "mod" -> tag.text("field_name");
          default -> throw new Unsupported("the partitioning method " + tag.text("method"));
        };
    if (field == null) {
      return null;
    }
    if (field.isEmpty() && !tag.text("method").equalsIgnoreCase("mirror")) {
      throw new Failure("no field to partition by is given");
    }
    for (Tag schema : root.all("info/partitionschemas/partitionschema")) {
      List<String> ids = schema.map("partition", partition -> partition.text("id"));
      if (schema.text("name").equalsIgnoreCase(tag.text("schema_name")) && !ids.isEmpty()) {
        return new Partitioning(schema.text("name"), ids, field);
      }
    }
    throw new Failure(
        "the partition schema '"
            + tag.text("schema_name")
            + "' is not in the file, or lists no partitions");
  }

  /** Error handling counts only if it is switched on and its hop is there. */
  private Transformation.@Nullable ErrorHop readErrorHop(
      String step, List<Transformation.Hop> hops) {
    for (Tag error : root.all("step_error_handling/error")) {
      String target = file.existingStep(error.text("target_step"));
      if (error.text("source_step").equalsIgnoreCase(step)
          && error.flag("is_enabled")
          && hops.stream().anyMatch(hop -> hop.from().equals(step) && hop.to().equals(target))) {
        return new Transformation.ErrorHop(
            target,
            error.text("nr_valuename"),
            error.text("descriptions_valuename"),
            error.text("fields_valuename"),
            error.text("codes_valuename"),
            error.text("max_errors"),
            error.text("max_pct_errors"),
            error.text("min_pct_rows"));
      }
    }
    return null;
  }
}
