package samovar.steps.reshape;

import java.util.Collections;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.KettleHash;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Runs;
import samovar.model.StepContext;
import samovar.spill.BatchStore;
import samovar.spill.RowSorter;
import samovar.steps.HashBuckets;

/**
 * Finds all ancestors in a tree of any size, by sorting.
 *
 * <p>A walker starts at each child and climbs a level in each round. A round sorts the walkers
 * together with the links by node, so that each walker comes just after the link that it takes.
 */
final class Ancestry {
  private static final int NODE = 0;

  /** The child at which a walker started, or the parent that a link leads to. */
  private static final int OTHER = 1;

  private static final int DISTANCE = 2;

  /** The number of the row that named that child, or a link's node, first. */
  private static final int ARRIVAL = 3;

  /** The distance that marks a link. */
  private static final long LINK = -1;

  private static final int FIRST_BUCKETS = 16;

  private final StepContext context;
  private final Schema schema;
  private final KeyEncoder byNode;
  private final KeyEncoder byNodeAndDistance;
  private final BatchStore visits;
  private final BatchBuilder pending;
  private RowSorter nextRound;
  private RowSorter spare;
  private boolean hasWalkers;
  private long arrivals;
  private long children;

  /** Of the node that a round has come to. */
  private @Nullable Object parent;

  private long nodeArrival;
  private boolean visited;

  Ancestry(Type idType, StepContext context) {
    this.context = context;
    schema =
        Schema.of(
            Field.of("node", idType),
            Field.of("other", idType),
            Field.of("distance", Type.INTEGER),
            Field.of("arrival", Type.INTEGER));
    byNode = new KeyEncoder(schema, new int[] {NODE}, Locale.ROOT);
    byNodeAndDistance = new KeyEncoder(schema, new int[] {NODE, DISTANCE}, Locale.ROOT);
    visits = context.own(new BatchStore(context.run().spill()));
    pending = new BatchBuilder(schema);
    nextRound = newSorter();
    spare = newSorter();
  }

  void add(@Nullable Object child, @Nullable Object itsParent) {
    enter(child, itsParent, LINK, arrivals);
    enter(child, child, 0, arrivals++);
  }

  /** Hands over rows that start with the ancestor, the child and their distance. */
  void drain(Consumer<Batch> receiver) {
    while (hasWalkers) {
      flush();
      RowSorter round = nextRound;
      nextRound = spare;
      spare = round;
      hasWalkers = false;
      Runs nodes = new Runs();
      round.drain(rows -> climb(rows, nodes.starts(byNode.encode(rows))));
    }
    KeyEncoder order = new KeyEncoder(Collections.nCopies(3, schema.field(ARRIVAL)), Locale.ROOT);
    HashBuckets ofChildren = HashBuckets.grown(FIRST_BUCKETS, children);
    HashBuckets ofAncestors = new HashBuckets(FIRST_BUCKETS);
    for (Batch rows = visits.poll(); rows != null; rows = visits.poll()) {
      context.cancellation().check();
      nextRound.add(
          rows,
          order.encode(
              rows.size(),
              bucketsOf(rows.stored(OTHER), ofChildren),
              rows.stored(ARRIVAL),
              bucketsOf(rows.stored(NODE), ofAncestors)));
    }
    nextRound.drain(receiver);
  }

  private void climb(Batch rows, boolean[] starts) {
    context.cancellation().check();
    visits.add(rows.filter(row -> visit(rows, row, starts[row])));
  }

  /** Whether the row is a walker that counts. It is then sent on. */
  private boolean visit(Batch rows, int row, boolean startsNode) {
    long distance = ((LongColumn) rows.stored(DISTANCE)).getLong(row);
    long arrival = ((LongColumn) rows.stored(ARRIVAL)).getLong(row);
    if (startsNode) {
      parent = null;
      nodeArrival = distance == LINK ? arrival : -1;
      visited = false;
    }
    if (distance == LINK) {
      parent = rows.stored(OTHER).get(row);
      return false;
    }
    if (distance == 0 && visited) {
      return false; // The child was named again.
    }
    if (distance > 0 && arrival == nodeArrival) {
      throw new Failure(
          BadValue.quote(String.valueOf(rows.stored(NODE).get(row)))
              + " is its own ancestor. Remove the loop from the data.");
    }
    if (parent != null) {
      if (!visited) {
        // A link that no walker takes in one round is not taken in the next, and is left behind.
        enter(rows.stored(NODE).get(row), parent, LINK, nodeArrival);
      }
      enter(parent, rows.stored(OTHER).get(row), distance + 1, arrival);
    }
    children += distance == 0 ? 1 : 0;
    visited = true;
    return true;
  }

  private void enter(@Nullable Object node, @Nullable Object other, long distance, long arrival) {
    pending.addRow(node, other, distance, arrival);
    hasWalkers = true;
    if (pending.isFull(context.batchRows())) {
      flush();
    }
  }

  private void flush() {
    Batch rows = pending.build();
    nextRound.add(rows, byNodeAndDistance.encode(rows));
  }

  /** Kettle gives the children, and the ancestors of each, in the order of a {@link HashMap}. */
  private static Column bucketsOf(Column ids, HashBuckets buckets) {
    LongColumn.Builder column = new LongColumn.Builder(Type.INTEGER, ids.size());
    for (int row = 0; row < ids.size(); row++) {
      column.addLong(buckets.of(KettleHash.ofObject(ids.get(row))));
    }
    return column.build();
  }

  private RowSorter newSorter() {
    return context.own(new RowSorter(schema, context.run().spill(), context.cancellation()));
  }
}
