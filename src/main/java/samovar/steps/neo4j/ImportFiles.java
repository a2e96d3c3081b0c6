package samovar.steps.neo4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KeyEncoder;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spill.RowSorter;
import samovar.steps.Settings;

/**
 * Writes graphs to CSV files for {@code neo4j-admin}, one for each kind of node or relationship,
 * and gives a row for each file. Texts may hold variables.
 *
 * @param folder the files go into its {@code import} folder, and are named from here
 */
public record ImportFiles(
    String graphField,
    String folder,
    String prefix,
    Uniqueness uniqueness,
    String nameField,
    String kindField)
    implements Step {

  /** Which of the nodes or relationships that have one id are written. */
  public enum Uniqueness {
    NONE,
    FIRST,
    LAST
  }

  private static final Schema LINES =
      Schema.of(
          Field.of("id", Type.STRING),
          Field.of("rank", Type.INTEGER),
          Field.of("file", Type.STRING),
          Field.of("line", Type.STRING));

  private record Target(String kind, String header, OutputFile file, Writer text) {}

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(inputs.get(Operator.MAIN), context);
  }

  private final class Writing implements Operator {
    private final StepContext context;
    private final PropertyReader graphs;
    private final Schema schema;
    private final Map<String, Target> targets = new LinkedHashMap<>();

    /** Lines are sorted to find the repeats, so that their number is not bound by memory. */
    private final RowSorter sorter;

    private final BatchBuilder unsorted = new BatchBuilder(LINES);
    private final KeyEncoder order = new KeyEncoder(LINES, new int[] {0, 1}, Locale.ROOT);
    private long count;
    private String lastId = "";

    Writing(Schema input, StepContext context) {
      this.context = context;
      graphs = new PropertyReader(input, graphField, PropertyType.STRING, context);
      schema =
          Schema.of(
              Field.of(
                  Settings.fieldName(nameField, "the field for the file", context), Type.STRING),
              Field.of(
                  Settings.fieldName(kindField, "the field for the type", context), Type.STRING));
      sorter = context.own(new RowSorter(LINES, context.run().spill(), context.cancellation()));
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      for (int row = 0; row < batch.size(); row++) {
        if (graphs.read(batch, row) instanceof String text) {
          Graph graph = Graph.parse(text, graphField);
          graph.nodes().forEach(node -> add(graph, ImportLine.of(node)));
          graph.relationships().forEach(link -> add(graph, ImportLine.of(link)));
        }
      }
      Batch lines = unsorted.build();
      sorter.add(lines, order.encode(lines));
    }

    @Override
    public void finish(Output out) {
      sorter.drain(this::writeUnique);
      BatchBuilder files = new BatchBuilder(schema);
      targets.forEach(
          (name, target) -> {
            try {
              target.text.flush();
            } catch (IOException e) {
              throw Failure.cannot("write " + target.file.path(), e);
            }
            target.file.publish();
            files.addRow(name, target.kind);
          });
      out.emit(files.build());
    }

    private void add(Graph graph, ImportLine line) {
      String name = nameOf(graph, line);
      Target target = targets.computeIfAbsent(name, unused -> open(name, line));
      if (!target.header.equals(line.header())) {
        throw new Failure(
            "%s has the columns %s, and is given %s".formatted(name, target.header, line.header()));
      }
      if (uniqueness == Uniqueness.NONE) {
        write(target, line.text());
      } else {
        count++;
        unsorted.addRow(
            line.id(), uniqueness == Uniqueness.LAST ? -count : count, name, line.text());
      }
    }

    private void writeUnique(Batch lines) {
      for (int row = 0; row < lines.size(); row++) {
        @Nullable Object[] line = lines.row(row);
        if (!lastId.equals(line[0])) {
          lastId = String.valueOf(line[0]);
          write(requireNonNull(targets.get(line[2])), String.valueOf(line[3]));
        }
      }
    }

    private String nameOf(Graph graph, ImportLine line) {
      String origin = String.join("-", graph.transformation(), graph.step(), line.set());
      return "import/%s-%s-%s-%d.csv"
          .formatted(
              context.resolve(prefix),
              line.isNode() ? "nodes" : "rels",
              origin.replaceAll("[*:;\\[\\]$/{}\\\\]", ""),
              context.copy());
    }

    private Target open(String name, ImportLine first) {
      Path base = FileNames.toPath(context.resolve(folder), context.run());
      if (!Files.isDirectory(base)) {
        throw new Failure("the base folder " + base + " does not exist");
      }
      Path path = base.resolve(name);
      OutputFile file =
          context.own(
              OutputFile.open(path, OutputFile.Mode.of(false, context), true, context.run()));
      try {
        Writer text = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8));
        text.append(first.header()).append('\n');
        return new Target(first.isNode() ? "Nodes" : "Relationships", first.header(), file, text);
      } catch (IOException e) {
        throw Failure.cannot("write " + path, e);
      }
    }

    private void write(Target target, String line) {
      try {
        target.text.append(line).append('\n');
      } catch (IOException e) {
        throw Failure.cannot("write " + target.file.path(), e);
      }
      context.counters().add(Counters.Kind.OUTPUT, 1);
    }
  }
}
