package samovar.steps.upsert;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.data.key.ExactKeys;
import samovar.data.key.KeyTable;
import samovar.data.key.Keys;
import samovar.db.Database;
import samovar.db.Finder;
import samovar.db.Match;
import samovar.db.Sql;
import samovar.model.Resources;
import samovar.model.StepContext;
import samovar.spill.MemoryBudget;

/**
 * The answers to a step's query for a stretch of rows. They are fetched ahead, many at once, and
 * fetched again if a write has outdated them.
 */
final class Lookups {
  private static final int FEWEST_IN_BULK = 4;

  private static final int NEVER_OUTDATED = Integer.MAX_VALUE;

  private final Database database;
  private final Finder finder;
  private final WriteLog log;
  private final ExactKeys encoder;
  private final StepContext context;
  private final MemoryBudget.Reservation memory;
  private final Map<ByteBuffer, @Nullable Object[]> remembered = new HashMap<>();
  private long mostRemembered;
  private long rememberedBytes;
  private boolean inBulk;

  private Batch rows = Sql.NO_PARAMETERS;
  private @Nullable Keys questions;

  /** Rows that ask the same share a number, and the arrays below go by it. */
  private int[] questionOf = {};

  private @Nullable Object[] @Nullable [] answers = {};
  private int[] askedAt = {};

  Lookups(
      Database database,
      Finder finder,
      ExactKeys encoder,
      WriteLog log,
      StepContext context,
      Resources open) {
    this.database = database;
    this.finder = finder;
    this.encoder = encoder;
    this.log = log;
    this.context = context;
    memory = open.own(context.run().spill().budget().reserve());
    inBulk = finder.findsInBulk();
  }

  /** For answers that no later write changes. */
  void remember(long most) {
    mostRemembered = most;
  }

  Schema columns() {
    return finder.schema();
  }

  void start(Batch stretch) {
    rows = stretch;
    Keys keys = encoder.encode(rows);
    questions = keys;
    questionOf = new KeyTable().add(keys);
    answers = new Object[rows.size()][];
    askedAt = new int[rows.size()];
    for (int row = 0; row < rows.size() && !remembered.isEmpty(); row++) {
      @Nullable Object[] known =
          remembered.get(ByteBuffer.wrap(keys.bytes(), keys.start(row), keys.length(row)));
      if (known != null) {
        answers[questionOf[row]] = known;
        askedAt[questionOf[row]] = NEVER_OUTDATED;
      }
    }
  }

  /** With {@code guarded}, a savepoint already protects the transaction from a failing query. */
  @Nullable Object @Nullable [] find(int row, boolean guarded) {
    if (isOutdated(row)) {
      if (inBulk) {
        askFor(log.upcoming(row), guarded);
      }
      if (isOutdated(row)) {
        note(row, finder.findOne(rows, row));
      }
    }
    return answers[questionOf[row]];
  }

  /** Nothing that was found in this stretch will be undone. */
  void settle() {
    for (int row = 0; row < rows.size() && remembered.size() < mostRemembered; row++) {
      @Nullable Object[] answer = answers[questionOf[row]];
      if (answer != null && askedAt[questionOf[row]] != NEVER_OUTDATED) {
        askedAt[questionOf[row]] = NEVER_OUTDATED;
        byte[] key = requireNonNull(questions).copyOf(row).bytes();
        rememberedBytes += key.length + Finder.bytesOf(answer);
        if (memory.tryResize(rememberedBytes)) {
          remembered.put(ByteBuffer.wrap(key), answer);
        } else {
          mostRemembered = 0;
        }
      }
    }
  }

  private boolean isOutdated(int row) {
    return askedAt[questionOf[row]] <= log.lastAffecting(row);
  }

  /** Asks together for those of these rows that lack an answer. */
  void askFor(int[] upcoming, boolean guarded) {
    int[] wanted = new int[upcoming.length];
    int count = 0;
    BitSet taken = new BitSet();
    for (int row : upcoming) {
      if (isOutdated(row) && !log.isPending(row) && !taken.get(questionOf[row])) {
        taken.set(questionOf[row]);
        wanted[count++] = row;
      }
    }
    if (count < FEWEST_IN_BULK) {
      return;
    }
    Batch asked = rows.select(wanted, count);
    Runnable query =
        () -> {
          @Nullable Match[] found = finder.findAll(asked);
          for (int i = 0; i < found.length; i++) {
            note(wanted[i], found[i]);
          }
        };
    if (guarded) {
      query.run();
    } else if (database.attempt(query) != null) {
      inBulk = false; // Single queries tell which row is at fault, if any is.
    }
    context.cancellation().check();
  }

  private void note(int row, @Nullable Match answer) {
    answers[questionOf[row]] = Match.valuesOf(answer);
    askedAt[questionOf[row]] = log.now();
  }

  boolean worksInBulk() {
    return inBulk;
  }
}
