package samovar.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.key.Keys;
import samovar.files.text.TextParts;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.Transformation.Hop;
import samovar.model.Transformation.Node;

/** Cuts the inputs of a step as its {@link Split} allows. One part is always allowed. */
record Splitter(Node node, List<String> feeders, Driver driver) {
  private static final int MAIN = Operator.MAIN;

  Parts split(List<Dataset> inputs) {
    Step step = node.step();
    Split split = step.split();
    Dataset main = inputs.get(MAIN);
    if (split instanceof TextParts text) {
      List<Step> readers = new FileCutter(text, driver).readers(step);
      return new Parts(readers, List.of(nothing(main, readers.size())));
    } else if (split instanceof Split.BySortedRanges) {
      return hasKeys(step, inputs) ? bySortedRanges(inputs) : whole(step, inputs);
    } else if (split == Split.Plain.INPUT_AFTER_INPUT) {
      return inputAfterInput(inputs);
    } else if (main.rows() == 0) {
      return whole(step, inputs);
    } else if (split == Split.ANY_WAY) {
      return anyWay(inputs);
    } else if (split instanceof Split.Counted counted) {
      List<Step> steps = main.offsets().stream().map(counted.after()::apply).toList();
      return new Parts(steps, List.of(new Parts.Input(main, main.blocks())));
    } else if (!hasKeys(step, inputs)) {
      return whole(step, inputs);
    } else if (split instanceof Split.ByRuns) {
      KeySurvey runs = KeySurvey.of(keyed(step, inputs, MAIN), main, driver);
      return Parts.of(step, List.of(new Parts.Input(main, runs.cutBetweenRuns())));
    } else if (split instanceof Split.ByKeys byKeys) {
      return byKeys(byKeys, main);
    }
    return byRanges(step, main);
  }

  private Parts whole(Step step, List<Dataset> inputs) {
    List<Parts.Input> gathered = new ArrayList<>();
    for (Dataset input : inputs) {
      gathered.add(new Parts.Input(input, Exchange.cutAt(input, List.of(), driver)));
    }
    return Parts.of(step, gathered);
  }

  private Parts anyWay(List<Dataset> inputs) {
    Dataset main = inputs.get(MAIN);
    List<Parts.Input> all = new ArrayList<>(List.of(new Parts.Input(main, main.blocks())));
    for (Dataset lookup : inputs.subList(1, inputs.size())) {
      Upload broadcast = new Upload(lookup.schema(), driver);
      Download.blocks(lookup, driver, broadcast::add);
      all.add(new Parts.Input(lookup.schema(), broadcast.repeated(main.sizes().size()), true));
    }
    return Parts.of(node.step(), all);
  }

  /** Each input keeps its partitions, and has empty ones where the others have theirs. */
  private Parts inputAfterInput(List<Dataset> inputs) {
    List<Dataset> named = inputs.subList(1, inputs.size());
    Dataset all = Dataset.concat(named, driver);
    if (all.rows() == 0 || !all.hasOneLayout()) {
      return whole(node.step(), inputs);
    }
    List<Parts.Input> padded =
        new ArrayList<>(List.of(nothing(inputs.get(MAIN), all.sizes().size())));
    for (int input = 0; input < named.size(); input++) {
      List<JavaRDD<Block>> pieces = new ArrayList<>();
      named.forEach(other -> pieces.add(nothing(other, other.sizes().size()).blocks()));
      pieces.set(input, named.get(input).blocks());
      padded.add(
          new Parts.Input(named.get(input), pieces.stream().reduce(JavaRDD::union).orElseThrow()));
    }
    return Parts.of(node.step(), padded);
  }

  private Parts byRanges(Step step, Dataset main) {
    int count = driver.partsFor(main.bytes());
    if (count == 1) {
      return whole(step, List.of(main));
    }
    Keyed keyed = keyed(step, List.of(main), MAIN);
    List<byte[]> bounds = KeySample.bounds(keyed, main, count, driver);
    return Parts.of(
        step, List.of(new Parts.Input(main, Exchange.byRanges(main, keyed, bounds, driver))));
  }

  /** The largest input stays where it is if it can, and the others are cut at the same keys. */
  private Parts bySortedRanges(List<Dataset> inputs) {
    Step step = node.step();
    List<KeySurvey> surveys = new ArrayList<>();
    for (int input = 1; input < inputs.size(); input++) {
      surveys.add(KeySurvey.of(keyed(step, inputs, input), inputs.get(input), driver));
    }
    if (!surveys.stream().allMatch(KeySurvey::isSorted)) {
      driver.context().log().warn("an input is not sorted by the keys, so one task takes all rows");
      return whole(step, inputs);
    }
    int largest = 1;
    for (int input = 2; input < inputs.size(); input++) {
      largest = inputs.get(input).bytes() > inputs.get(largest).bytes() ? input : largest;
    }
    KeySurvey lead = surveys.get(largest - 1);
    List<byte[]> bounds = lead.keysAtCuts();
    List<Parts.Input> cut = new ArrayList<>(List.of(nothing(inputs.get(MAIN), bounds.size() + 1)));
    for (int input = 1; input < inputs.size(); input++) {
      Dataset rows = inputs.get(input);
      JavaRDD<Block> blocks =
          input == largest
              ? lead.cutBetweenRuns()
              : Exchange.byRanges(rows, keyed(step, inputs, input), bounds, driver);
      cut.add(new Parts.Input(rows, blocks));
    }
    return Parts.of(step, cut);
  }

  /** The step itself runs here. What is left for its stage is to put the output in order. */
  private Parts byKeys(Split.ByKeys split, Dataset main) {
    int count = driver.partsFor(main.bytes());
    if (count == 1) {
      return whole(node.step(), List.of(main));
    }
    Dataset numbered = main.numbered(driver);
    JavaRDD<Block> blocks =
        Exchange.byHash(numbered, keyed(node.step(), List.of(main), MAIN), count, driver);
    Hop out = new Hop(node.name(), node.name() + " in parts");
    Computed computed =
        Computed.of(
            new Chain(feeders, List.of(node), List.of(out)),
            Parts.of(
                split.part().apply(numbered.schema()), List.of(new Parts.Input(numbered, blocks))),
            driver);
    computed.warningsOf(node.name()).forEach(driver.context().log()::warn);
    Dataset unordered = computed.rowsOf(out);
    return byRanges(new Reorder(node.step(), unordered.rows()), unordered);
  }

  /** If not, one operator is to see all rows, and to say in its own words what is wrong. */
  private boolean hasKeys(Step step, List<Dataset> inputs) {
    try {
      Keyed keyed = keyed(step, inputs, MAIN);
      Function<Batch, Keys> unused = keyed.bind(driver.context().conversions());
      return inputs.stream().allMatch(Dataset::hasOneLayout);
    } catch (Failure problem) {
      return false;
    }
  }

  private Keyed keyed(Step step, List<Dataset> inputs, int input) {
    return new Keyed(step, inputs.stream().map(Dataset::schema).toList(), input);
  }

  private Parts.Input nothing(Dataset empty, int partitions) {
    return new Parts.Input(empty, driver.spark().parallelize(List.of(), partitions));
  }
}
