package samovar.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.Counters;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;

/**
 * What the tasks of a {@link Chain} have made. Each partition is kept on its executor's disk, and
 * ends with a report. Only those reports are counted, so a task that Spark repeats counts once.
 */
record Computed(Chain chain, JavaRDD<Item> items, List<Report> reports, BlockCodec codec) {
  /** What a partition holds. */
  sealed interface Item extends Serializable {}

  /** Rows of the outlet with this number. */
  record Rows(int outlet, Block block) implements Item {}

  /** The maps are by step; the tallies by outlet, and absent if the task had no rows. */
  record Report(
      Map<String, Map<Counters.Kind, Long>> counts,
      Map<String, List<String>> warnings,
      List<Tally> tallies,
      List<Drafts.Draft> drafts)
      implements Item {
    Tally tally(int outlet) {
      return tallies.isEmpty() ? Tally.NOTHING : tallies.get(outlet);
    }
  }

  /**
   * What went through an outlet.
   *
   * @param schemas the announced one, then those of the blocks
   */
  record Tally(List<Parcel<Schema>> schemas, long rows, long bytes, long checksum)
      implements Serializable {
    static final Tally NOTHING = new Tally(List.of(), 0, 0, 0);
  }

  static Computed of(Chain chain, Parts parts, Driver driver) {
    IdentityHashMap<Step, Parcel<Step>> parcels = new IdentityHashMap<>();
    List<Parcel<Step>> heads =
        parts.steps().stream().map(step -> parcels.computeIfAbsent(step, Parcel::of)).toList();
    JavaRDD<ChainWork.Start> starts =
        driver
            .spark()
            .parallelize(heads, heads.size())
            .map(head -> new ChainWork.Start(head, List.of()));
    List<ChainWork.Inlet> inlets = new ArrayList<>();
    for (Parts.Input input : parts.inputs()) {
      inlets.add(new ChainWork.Inlet(input.schema(), input.isBroadcast()));
      starts =
          starts.zipPartitions(
              input.blocks(), (start, blocks) -> List.of(start.next().plus(blocks)).iterator());
    }
    Transformation whole = driver.context().transformation();
    ChainWork work =
        new ChainWork(whole.name(), whole.file().toString(), chain, inlets, heads.size());
    JavaRDD<Item> items = driver.keep(driver.map(starts, work));
    List<Report> reports =
        driver.collect(items.filter(item -> item instanceof Report).map(item -> (Report) item));
    return new Computed(chain, items, reports, new BlockCodec(driver.context().conversions()));
  }

  long count(String step, Counters.Kind kind) {
    return reports.stream()
        .mapToLong(report -> report.counts().getOrDefault(step, Map.of()).getOrDefault(kind, 0L))
        .sum();
  }

  void addCounts(String step, Counters counters) {
    for (Counters.Kind kind : EnumSet.range(Counters.Kind.INPUT, Counters.Kind.REJECTED)) {
      counters.add(kind, count(step, kind));
    }
  }

  List<String> warningsOf(String step) {
    return reports.stream()
        .flatMap(report -> report.warnings().getOrDefault(step, List.of()).stream())
        .distinct()
        .toList();
  }

  Dataset rowsOf(Hop hop) {
    int outlet = chain.outlets().indexOf(hop);
    List<Tally> tallies = reports.stream().map(report -> report.tally(outlet)).toList();
    List<Schema> schemas =
        tallies.stream()
            .sorted(Comparator.comparing(tally -> tally.rows() == 0))
            .flatMap(tally -> tally.schemas().stream())
            .distinct()
            .map(codec::open)
            .toList();
    Schema schema = schemas.isEmpty() ? Schema.EMPTY : schemas.get(0);
    List<Long> checksums = tallies.stream().map(Tally::checksum).toList();
    String step = hop.from();
    return new Dataset(
        items.mapPartitionsWithIndex(
            (partition, all) -> blocksOf(all, outlet, checksums.get(partition), step), false),
        schema,
        schemas.stream().allMatch(schema::hasLayoutOf),
        tallies.stream().map(tally -> new Dataset.Size(tally.rows(), tally.bytes())).toList());
  }

  /**
   * A partition that was lost is computed again. If that gives other rows, some of the old ones may
   * be in use already, and the two must not be mixed.
   */
  private static Iterator<Block> blocksOf(
      Iterator<Item> items, int outlet, long checksum, String step) {
    return Work.pulling(
        () -> {
          while (items.hasNext()) {
            Item item = items.next();
            if (item instanceof Rows rows && rows.outlet() == outlet) {
              return rows.block();
            } else if (item instanceof Report report
                && report.tally(outlet).checksum() != checksum) {
              throw new TaskFailure(
                  step,
                  new Failure(
                      "Spark lost some of its rows, and they came out different the second time."
                          + " An input file has changed, or they depend on chance or the clock."));
            }
          }
          return null;
        });
  }
}
