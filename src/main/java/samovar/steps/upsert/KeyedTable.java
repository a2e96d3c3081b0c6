package samovar.steps.upsert;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.key.ExactKeys;
import samovar.data.key.KeyTable;
import samovar.db.Assignment;
import samovar.db.Changer;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.db.Finder;
import samovar.db.Inserter;
import samovar.db.Sql;
import samovar.db.Table;
import samovar.model.Counters;
import samovar.model.Resources;
import samovar.model.StepContext;

/**
 * A table in which a step finds and writes rows by their keys. The step declares its statements and
 * then uses them a row at a time; from the declarations this knows when it may look rows up ahead,
 * and hold writes back to send them together, without the step being able to tell.
 */
public final class KeyedTable {
  private final Database database;
  private final Table table;
  private final Schema fields;
  private final List<Criterion> keys;
  private final StepContext context;
  private final Resources open;
  private final ExactKeys encoder;
  private final WriteLog log = new WriteLog();
  private final List<Write> writes = new ArrayList<>();
  private final BitSet insertedKeys = new BitSet();

  /** Whether the database tells keys apart just as {@link ExactKeys} does. */
  private final boolean keysAreExact;

  /** Whether each write stays among the rows of its own key. */
  private boolean keysAreApart;

  private boolean generatesKeys;
  private boolean deletes;
  private boolean changesUniqueValues;
  private Schema written;
  private @Nullable Lookups lookups;
  private @Nullable KeyAudit audit;

  private Batch rows = Sql.NO_PARAMETERS;
  private boolean defers;
  private final Tally tally = new Tally();

  /** What has been done since the last call of {@link #start}. */
  private static final class Tally {
    long lookups;
    long inserts;
    long changes;
  }

  /** Its statements are left to {@code open} to close. */
  public KeyedTable(
      Database database,
      String name,
      Schema fields,
      List<Criterion> keys,
      StepContext context,
      Resources open) {
    this.open = open;
    this.database = database;
    this.fields = fields;
    this.keys = keys;
    this.context = context;
    table = Table.inspect(database, name);
    written = fields;
    encoder = encoderOf(keys);
    keysAreApart =
        table.isPlain()
            && keys.stream().allMatch(key -> key.isEquality() || key.fields().isEmpty());
    keysAreExact = keys.stream().allMatch(this::isExact);
  }

  /** Ready for SQL. */
  public String name() {
    return table.name();
  }

  /** Of the rows that the rule is given. */
  public Schema fields() {
    return fields;
  }

  /** Declares, before any write, the values that {@link Write#run} takes beside those of a row. */
  public void addExtras(Field... extras) {
    written = fields.plus(extras);
  }

  /** Declares what {@link #find} returns, and what it tests beside the keys. */
  public void select(List<String> columns, List<Criterion> more) {
    List<Criterion> where = Stream.concat(keys.stream(), more.stream()).toList();
    Finder.Query query = new Finder.Query(columns, Criterion.requireAny(where));
    Finder finder = open.own(new Finder(database, table, query, fields));
    lookups = new Lookups(database, finder, encoderOf(where), log, context, open);
  }

  /** Keeps found rows by Kettle's cache size: none if negative, and at 0 while memory lasts. */
  public void remember(int cacheSize) {
    requireNonNull(lookups).remember(cacheSize == 0 ? Long.MAX_VALUE : cacheSize);
  }

  /**
   * Writes that are held back are sent in the order of their declaration, so inserts come first.
   */
  public Write insert(List<Assignment> values, boolean returnsKey) {
    List<String> names = values.stream().map(Assignment::column).toList();
    int[] indexes = written.indexesOf(values.stream().map(Assignment::field).toList());
    List<Field> named = new ArrayList<>();
    for (int i = 0; i < indexes.length; i++) {
      named.add(written.field(indexes[i]).withName(names.get(i)));
    }
    Schema columns = new Schema(named);
    if (!columns.names().equals(names)) {
      throw new Failure("a column is listed twice among " + names + ". Remove one.");
    }
    generatesKeys = returnsKey || table.generatesKeys(names);
    for (Criterion key : keys) {
      keysAreApart &=
          key.fields().isEmpty()
              || values.stream().anyMatch(value -> Changer.keepsKey(value, List.of(key)));
    }
    Inserter inserter = open.own(new Inserter(database, table.name(), columns, returnsKey));
    return declared(new Write(this, written, inserter, columns, indexes));
  }

  /** The criteria must choose among the rows of the key. */
  public Write update(List<Assignment> values, List<Criterion> where) {
    if (values.isEmpty()) {
      throw new Failure("the step has no field to update. Add one.");
    }
    for (Assignment value : values) {
      boolean isKey =
          keys.stream().anyMatch(key -> Table.isSameColumn(key.column(), value.column()));
      keysAreApart &= !isKey || Changer.keepsKey(value, keys);
    }
    return change(values, where);
  }

  public Write delete() {
    deletes = true;
    return change(List.of(), keys);
  }

  /** The values of the first row that matches, or null. */
  public @Nullable Object @Nullable [] find(int row) {
    tally.lookups++;
    return requireNonNull(lookups).find(row, defers);
  }

  /** The fields of what {@link #find} has returned. */
  public Schema columns() {
    return requireNonNull(lookups).columns();
  }

  /**
   * Applies a rule to each row with the writes held back, in the open transaction. Returns whether
   * that worked; if not, nothing has happened.
   */
  public boolean tryAll(Batch stretch, IntConsumer rule) {
    if (!canDefer()) {
      return false;
    }
    start(stretch, true);
    Runnable work =
        () -> {
          for (int row = 0; row < stretch.size(); row++) {
            visit(row);
            rule.accept(row);
          }
          complete();
        };
    return database.attempt(work) == null;
  }

  /** Whether writes can be held back, and be undone without a trace if that goes wrong. */
  boolean canDefer() {
    if (onlyDeletes()) {
      return table.isPlain();
    }
    // The audit cannot see the rows that were deleted.
    return keysAreApart
        && !writes.isEmpty()
        && !generatesKeys
        && (keysAreExact || !deletes)
        && (lookups == null || lookups.worksInBulk());
  }

  void start(Batch stretch, boolean defers) {
    this.defers = defers;
    rows = stretch;
    tally.lookups = 0;
    tally.inserts = 0;
    tally.changes = 0;
    insertedKeys.clear();
    writes.forEach(Write::discard);
    log.start(new KeyTable().add(encoder.encode(rows)), defers || (keysAreApart && keysAreExact));
    if (lookups != null) {
      lookups.start(rows);
    }
  }

  /** Makes the earlier writes for a row's key visible to it. */
  void visit(int row) {
    log.visited(row);
    if (isPending(row)) {
      send();
    }
  }

  /** Whether the row must see a write that has yet to be sent. */
  boolean isPending(int row) {
    return log.isPending(row) && !onlyDeletes();
  }

  /** Rows with the same key share a number, which is less than the number of rows. */
  int keyOf(int row) {
    return log.keyOf(row);
  }

  /** A change may free a unique value that another key takes. */
  boolean takesKeysInAnyOrder() {
    return !deletes && !changesUniqueValues;
  }

  /** Prepares for these rows, which are out of their order. */
  void sendAndLookUp(int[] upcoming) {
    send();
    if (lookups != null) {
      lookups.askFor(upcoming, true);
    }
  }

  long mostWritesFor(int rowCount) {
    return (long) writes.size() * rowCount;
  }

  /** Sends what is held back, and fails if the result may not be that of one row at a time. */
  void complete() {
    send();
    if (log.wroteAny() && !keysAreExact && !onlyDeletes()) {
      if (audit == null) {
        audit = new KeyAudit(database, table, keys, fields, open);
      }
      audit.check(rows, log, insertedKeys);
    }
  }

  /** What was done since the start stays. */
  void settle() {
    if (lookups != null) {
      lookups.settle();
    }
    context.counters().add(Counters.Kind.INPUT, tally.lookups);
    context.counters().add(Counters.Kind.OUTPUT, tally.inserts);
    context.counters().add(Counters.Kind.UPDATED, tally.changes);
  }

  /** Since the start. */
  long writeCount() {
    return tally.inserts + tally.changes;
  }

  /** How often it has sent writes, since the start. */
  int rounds() {
    return log.now() - 1;
  }

  Batch rows() {
    return rows;
  }

  void wrote(int row, boolean inserted) {
    log.wrote(row);
    if (!defers) {
      send();
    }
    if (inserted) {
      insertedKeys.set(log.keyOf(row));
      tally.inserts++;
    } else {
      tally.changes++;
    }
  }

  private void send() {
    log.sent();
    writes.forEach(Write::send);
  }

  private boolean onlyDeletes() {
    return deletes && writes.size() == 1;
  }

  private boolean isExact(Criterion key) {
    return key.fields().isEmpty()
        || (fields.field(fields.indexOf(key.fields().get(0))).type() == Type.INTEGER
            && table.holdsIntegers(key.column()));
  }

  private ExactKeys encoderOf(List<Criterion> where) {
    return new ExactKeys(
        fields, fields.indexesOf(Criterion.fieldsOf(where)), context.conversions());
  }

  private Write change(List<Assignment> values, List<Criterion> where) {
    Changer changer = open.own(new Changer(database, table, values, where, written));
    changesUniqueValues |= changer.needsOrder();
    return declared(new Write(this, written, changer));
  }

  private Write declared(Write write) {
    writes.add(write);
    return write;
  }
}
