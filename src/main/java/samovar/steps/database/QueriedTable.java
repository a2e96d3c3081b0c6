package samovar.steps.database;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.key.ExactKeys;
import samovar.data.key.KeyEncoder;
import samovar.data.key.KeyTable;
import samovar.data.key.Keys;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.db.Finder;
import samovar.db.Match;
import samovar.db.Table;
import samovar.db.Trial;
import samovar.model.Counters;
import samovar.model.StepContext;
import samovar.spill.MemoryBudget;

/** Asks the database for each key, and may remember its answers while the memory budget lasts. */
final class QueriedTable implements Matches {
  /** For fewer keys than this, single queries cost less. */
  private static final int FEWEST_IN_BULK = 8;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Answer(@Nullable Object @Nullable [] values) {
    boolean addTo(BatchBuilder returned) {
      if (values != null) {
        returned.addRow(values);
      }
      return values != null;
    }
  }

  private final DatabaseLookup step;
  private final Database database;
  private final StepContext context;
  private final Finder finder;
  private final ExactKeys questions;
  private final KeyEncoder cacheKeys;
  private final boolean caches;
  private final Map<ByteBuffer, Answer> cache = new LinkedHashMap<>();
  private final MemoryBudget.Reservation memory;
  private long held;
  private boolean askedInBulk;

  /** The criteria are the step's, for the fields of {@code keys}. */
  QueriedTable(
      DatabaseLookup step,
      Database database,
      List<Criterion> where,
      Schema keys,
      StepContext context) {
    this.step = step;
    this.database = database;
    this.context = context;
    Finder.Query query =
        new Finder.Query(step.returnedColumns(), where, step.orderBy(), step.failsOnSeveral());
    Table table = Table.inspect(database, step.tableName(context));
    finder = context.own(new Finder(database, table, query, keys));
    questions =
        new ExactKeys(keys, IntStream.range(0, keys.size()).toArray(), context.conversions());
    cacheKeys =
        new KeyEncoder(
            keys.map(key -> key.withOrdering(Ordering.NATURAL)).fields(),
            context.conversions().locale());
    caches =
        step.cache() == DatabaseLookup.Cache.RECENT
            && where.stream()
                .allMatch(key -> key.isEquality() || key.test() == Criterion.Test.IS_NULL);
    memory = context.own(context.run().spill().budget().reserve());
  }

  @Override
  public Answers search(Batch keys) {
    if (!caches) {
      IntFunction<@Nullable Match> answers = askAhead(keys, row -> true);
      return (row, returned) -> Match.add(counted(answers.apply(row)), returned);
    }
    Keys encoded = cacheKeys.encode(keys);
    IntFunction<@Nullable Match> answers =
        askAhead(keys, row -> !cache.containsKey(keyAt(encoded, row)));
    return (row, returned) -> {
      Answer known = cache.get(keyAt(encoded, row));
      if (known != null) {
        return known.addTo(returned);
      }
      Match match = counted(answers.apply(row));
      // Kettle remembers a miss only where it gives the defaults.
      if (match != null || !(step.dropsMisses() || context.hasErrorHop())) {
        remember(ByteBuffer.wrap(encoded.copyOf(row).bytes()), Match.valuesOf(match));
      }
      return Match.add(match, returned);
    };
  }

  @Override
  public boolean gainsFromBulk() {
    return askedInBulk;
  }

  private static ByteBuffer keyAt(Keys keys, int row) {
    return ByteBuffer.wrap(keys.bytes(), keys.start(row), keys.length(row));
  }

  /** Asks for the wanted rows together. Any other row gets a query of its own. */
  private IntFunction<@Nullable Match> askAhead(Batch keys, IntPredicate wanted) {
    if (!finder.findsInBulk() || keys.size() < FEWEST_IN_BULK) {
      return row -> finder.findOne(keys, row);
    }
    int[] questionOf = new KeyTable().add(questions.encode(keys));
    BitSet asked = new BitSet();
    int[] rows = new int[keys.size()];
    int count = 0;
    for (int row = 0; row < keys.size(); row++) {
      if (!asked.get(questionOf[row]) && wanted.test(row)) {
        asked.set(questionOf[row]);
        rows[count++] = row;
      }
    }
    Batch distinct = keys.select(rows, count);
    @Nullable Match[] answers = new Match[keys.size()];
    Runnable query =
        () -> {
          @Nullable Match[] found = finder.findAll(distinct);
          for (int i = 0; i < found.length; i++) {
            answers[questionOf[rows[i]]] = found[i];
          }
        };
    askedInBulk = count >= FEWEST_IN_BULK && Trial.failureOf(database, query) == null;
    if (!askedInBulk) {
      asked.clear(); // After a failure, single queries find the row at fault.
    }
    return row -> asked.get(questionOf[row]) ? answers[questionOf[row]] : finder.findOne(keys, row);
  }

  private @Nullable Match counted(@Nullable Match match) {
    context.counters().add(Counters.Kind.INPUT, match == null ? 0 : 1);
    return match;
  }

  /** The oldest answers make room. */
  private void remember(ByteBuffer key, @Nullable Object @Nullable [] values) {
    cache.put(key, new Answer(values));
    held += key.capacity() + Finder.bytesOf(values);
    Iterator<Map.Entry<ByteBuffer, Answer>> oldest = cache.entrySet().iterator();
    while (oldest.hasNext()
        && ((step.cacheSize() > 0 && cache.size() > step.cacheSize()) || !memory.tryResize(held))) {
      Map.Entry<ByteBuffer, Answer> entry = oldest.next();
      held -= entry.getKey().capacity() + Finder.bytesOf(entry.getValue().values());
      oldest.remove();
    }
  }
}
