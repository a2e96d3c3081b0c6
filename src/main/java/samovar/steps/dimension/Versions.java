package samovar.steps.dimension;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.EnumSet;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.db.Assignment;
import samovar.db.ConnectionSettings;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.db.Sql;
import samovar.model.StepContext;
import samovar.steps.dimension.DimensionUpdate.Attribute;
import samovar.steps.dimension.DimensionUpdate.Kind;
import samovar.steps.upsert.Difference;
import samovar.steps.upsert.KeyedTable;
import samovar.steps.upsert.RowRule;
import samovar.steps.upsert.Write;

/** The rule of {@link DimensionUpdate}. */
final class Versions implements RowRule {
  private static final Field VERSION = Field.of("(version)", Type.INTEGER);
  private static final Field FROM = Field.of("(from)", Type.DATE);
  private static final Field TO = Field.of("(to)", Type.DATE);
  private static final Field STAMP = Field.of("(stamp)", Type.DATE);
  private static final Field IS_LAST = Field.of("(is last)", Type.BOOLEAN);

  private final DimensionUpdate step;
  private final Dimension dimension;
  private final KeyedTable table;
  private final Conversions conversions;
  private final Instant firstDate;
  private final Instant lastDate;
  private final int dateIndex;
  private final List<Difference> versioned = new ArrayList<>();
  private final List<Difference> overwritten = new ArrayList<>();
  private final List<Difference> punched = new ArrayList<>();
  private final NewRows newRows;
  private final Write close;
  private final @Nullable Write overwrite;
  private final @Nullable Write punch;

  Versions(DimensionUpdate step, KeyedTable table, StepContext context) {
    this.step = step;
    this.table = table;
    dimension = step.dimension();
    conversions = context.conversions();
    firstDate = startOf(step.start() == DimensionUpdate.Start.YEAR_1900 ? 1900 : step.firstYear());
    lastDate = startOf(step.lastYear() + 1).minusMillis(1);
    dateIndex = table.fields().indexOf(Dimension.DATE.name());
    if (context.copy() == 0) {
      addUnknownRow(Database.of(dimension.target().connection(), context));
    }
    declareLookup();
    table.addExtras(NewRows.KEY, VERSION, FROM, TO, STAMP, IS_LAST);

    Assignment end = new Assignment(dimension.toColumn(), TO.name());
    List<Assignment> inserted = assignments(EnumSet.complementOf(EnumSet.of(Kind.DATE_UPDATED)));
    inserted.addAll(dimension.keys());
    inserted.add(new Assignment(step.versionColumn(), VERSION.name()));
    inserted.add(new Assignment(dimension.fromColumn(), FROM.name()));
    inserted.add(end);
    newRows = new NewRows(dimension.key(), inserted, table, dimension.target(), context);

    List<Criterion> keys = dimension.keyCriteria();
    List<Criterion> keysAndVersion = new ArrayList<>(keys);
    keysAndVersion.add(
        Criterion.equal(step.versionColumn(), VERSION.name(), Criterion.Nulls.NOTHING));
    List<Assignment> closing = updating(Kind.LAST_VERSION);
    closing.add(end);
    close = table.update(closing, keysAndVersion);

    Criterion technicalKey =
        Criterion.equal(dimension.key().column(), NewRows.KEY.name(), Criterion.Nulls.NOTHING);
    overwrite =
        overwritten.isEmpty() && punched.isEmpty()
            ? null
            : table.update(
                updating(Kind.INSERT, Kind.UPDATE, Kind.PUNCH_THROUGH), List.of(technicalKey));
    punch = punched.isEmpty() ? null : table.update(updating(Kind.PUNCH_THROUGH), keys);
  }

  @Override
  public Object[] apply(Batch rows, int row) {
    Object date = rows.column(dateIndex).get(row);
    Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
    @Nullable Object[] stored = table.find(row);
    if (stored == null) {
      return new Object[] {newRows.insert(row, newVersion(1, firstStart(rows, row), now))};
    }
    long key = TechnicalKey.wholeNumber(stored[0], dimension.key().column());
    Schema columns = table.columns();
    boolean punches = Difference.inAny(punched, rows, row, stored, columns);
    if (Difference.inAny(versioned, rows, row, stored, columns)) {
      long version = TechnicalKey.wholeNumber(stored[1], step.versionColumn());
      Object start = step.start() == DimensionUpdate.Start.FIELD ? firstStart(rows, row) : date;
      key = newRows.insert(row, newVersion(version + 1, start, now));
      close.run(row, null, version, null, start, now, false);
    } else if (punches || Difference.inAny(overwritten, rows, row, stored, columns)) {
      requireNonNull(overwrite).run(row, key, null, null, null, date, null);
    }
    if (punches) {
      requireNonNull(punch).run(row, null, null, null, null, now, null);
    }
    return new Object[] {key};
  }

  @Override
  public boolean postpone(Batch rows, int row, int previous) {
    return !Difference.betweenRows(versioned, rows, row, previous) || newRows.reserve(row);
  }

  @Override
  public void verify() {
    newRows.verify();
  }

  @Override
  public void settled() {
    newRows.settled();
  }

  @Override
  public void undone() {
    newRows.undone();
  }

  private @Nullable Object[] newVersion(long version, @Nullable Object start, Instant now) {
    return new @Nullable Object[] {null, version, start, lastDate, now, true};
  }

  private @Nullable Object firstStart(Batch rows, int row) {
    return switch (step.start()) {
      case FIRST_YEAR, YEAR_1900 -> firstDate;
      case ROW_DATE -> rows.column(dateIndex).get(row);
      case NULL -> null;
      case FIELD -> {
        int index = rows.schema().indexOf(step.startField());
        yield conversions
            .converter(rows.schema().field(index), Type.DATE)
            .convert(rows.column(index).get(row));
      }
    };
  }

  private void declareLookup() {
    List<String> columns = new ArrayList<>(List.of(dimension.key().column(), step.versionColumn()));
    Map<Kind, List<Difference>> byKind =
        Map.of(Kind.INSERT, versioned, Kind.UPDATE, overwritten, Kind.PUNCH_THROUGH, punched);
    for (Attribute attribute : step.attributes()) {
      List<Difference> differences = byKind.get(attribute.kind());
      if (differences != null) {
        int field = table.fields().indexOf(attribute.field());
        differences.add(new Difference(field, columns.size(), Difference.Judge.FIELD, conversions));
        columns.add(attribute.column());
      }
    }
    table.select(columns, dimension.dateCriteria());
  }

  /** The attributes of these kinds, and those that note when a row was updated. */
  private List<Assignment> updating(Kind... kinds) {
    Set<Kind> all = EnumSet.of(Kind.DATE_INSERTED_OR_UPDATED, Kind.DATE_UPDATED);
    all.addAll(List.of(kinds));
    return assignments(all);
  }

  private List<Assignment> assignments(Set<Kind> kinds) {
    List<Assignment> values = new ArrayList<>();
    for (Attribute attribute : step.attributes()) {
      if (kinds.contains(attribute.kind())) {
        String extra = (attribute.kind() == Kind.LAST_VERSION ? IS_LAST : STAMP).name();
        values.add(
            new Assignment(
                attribute.column(), attribute.kind().takesField() ? attribute.field() : extra));
      }
    }
    return values;
  }

  private void addUnknownRow(Database database) {
    ConnectionSettings connection = dimension.target().connection();
    String keyColumn = connection.names().column(dimension.key().column());
    String version = connection.names().column(step.versionColumn());
    long key = dimension.key().ofUnknownRow(connection.dialect());
    String count = "SELECT COUNT(*) FROM " + table.name() + " WHERE " + keyColumn + " = " + key;
    try (Sql query = database.prepare(count, Schema.EMPTY)) {
      if (NewRows.numberFrom(query, Sql.NO_PARAMETERS) > 0) {
        return;
      }
    }
    String row =
        dimension.key().generatesUnknownKey(connection.dialect())
            ? " (" + version + ") VALUES (1)"
            : " (" + keyColumn + ", " + version + ") VALUES (" + key + ", 1)";
    database.execute("INSERT INTO " + table.name() + row);
  }

  private Instant startOf(int year) {
    Calendar calendar = new GregorianCalendar(conversions.timeZone(), Locale.ROOT);
    calendar.clear();
    calendar.set(year, Calendar.JANUARY, 1);
    return calendar.toInstant();
  }
}
