package samovar.steps.database;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Suggestions;
import samovar.data.Type;
import samovar.db.Criterion;
import samovar.db.Database;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.StepContext;

/** The work of {@link DatabaseLookup}, once the types of the table's columns are known. */
final class TableLookup {
  /** As in Kettle, a Date key with one of these masks loses its time of day. */
  private static final Set<String> MASKS_WITHOUT_TIME =
      Set.of(
          "yyyy/MM/dd",
          "yyyy-MM-dd",
          "yyyyMMdd",
          "MM/dd/yyyy",
          "MM-dd-yyyy",
          "MM/dd/yy",
          "MM-dd-yy",
          "dd/MM/yyyy",
          "dd-MM-yyyy");

  private static final Rejection MISS =
      new Rejection(new Failure("no row of the table matches"), 1, "No lookup found", "", "DBL001");

  private static final int BATCHES_AT_ONCE = 16;

  /** For the answers to one search. */
  private static final int ANSWER_BYTES = 8 * Batch.TARGET_BYTES;

  private final DatabaseLookup step;
  private final StepContext context;
  private final List<Function<Batch, Column>> operands = new ArrayList<>();
  private final Schema keySchema;
  private final Schema added;
  private final Schema output;
  private final List<UnaryOperator<@Nullable Object>> toAdded = new ArrayList<>();
  private final @Nullable Object[] defaults;
  private final Matches matches;

  /** For a match on its way to {@link #toAdded}; null if no column changes its type. */
  private final @Nullable BatchBuilder unconverted;

  private long bytesPerAnswer = ANSWER_BYTES;

  TableLookup(DatabaseLookup step, Schema input, StepContext context) {
    this.step = step;
    this.context = context;
    Database database = Database.of(step.connection(), context);
    Schema table = database.columnsOf(step.tableName(context));
    List<Field> keys = new ArrayList<>();
    List<Criterion> where = new ArrayList<>();
    for (Criterion condition : step.conditions()) {
      Type type = columnOf(table, condition.column()).type();
      List<String> names = new ArrayList<>();
      for (int index : input.indexesOf(condition.fields())) {
        // One field may be compared with columns of different types.
        String name = "key " + keys.size();
        names.add(name);
        keys.add(input.field(index).eager().withType(type).withName(name));
        operands.add(operand(input.field(index), index, type));
      }
      where.add(new Criterion(condition.column(), condition.test(), names, condition.nulls()));
    }
    keySchema = new Schema(keys);
    added =
        new Schema(step.returned().stream().map(returned -> addedField(returned, table)).toList());
    output = input.plus(added.fields());
    defaults = new Object[added.size()];
    List<Field> columns = new ArrayList<>();
    boolean converts = false;
    for (int i = 0; i < defaults.length; i++) {
      DatabaseLookup.Returned returned = step.returned().get(i);
      Field column = columnOf(table, returned.column());
      Field field = added.field(i);
      columns.add(column);
      converts |= column.type() != field.type();
      toAdded.add(
          column.type() == field.type()
              ? value -> value
              : context.conversions().converter(column, field.type())::convert);
      Converter parser =
          context.conversions().converter(Field.of(field.name(), Type.STRING), field);
      defaults[i] = returned.fallback().isEmpty() ? null : parser.convert(returned.fallback());
    }
    unconverted = converts ? new BatchBuilder(new Schema(columns)) : null;
    boolean needsDatabase =
        step.conditions().stream().anyMatch(condition -> condition.test() == Criterion.Test.LIKE);
    matches =
        step.cache() == DatabaseLookup.Cache.WHOLE_TABLE && !needsDatabase
            ? new LoadedTable(step, database, context)
            : new QueriedTable(step, database, where, keySchema, context);
  }

  Schema schema() {
    return output;
  }

  /** The more keys a server is given, the more of them it finds on each page. */
  int wantsRows() {
    long most = matches.gainsFromBulk() ? (long) BATCHES_AT_ONCE * context.batchRows() : 1;
    return (int) Math.min(most, ANSWER_BYTES / bytesPerAnswer);
  }

  /** Halves the range where a key does not convert, until the row at fault is alone. */
  void lookUp(Batch batch, int from, int to, Output out) {
    Batch rows = batch.slice(from, to);
    Column[] keys = new Column[operands.size()];
    try {
      Arrays.setAll(keys, i -> operands.get(i).apply(rows));
    } catch (BadValue problem) {
      if (rows.size() == 1) {
        out.reject(batch, from, Rejection.of(problem, "DBLOOKUPD001"));
      } else {
        lookUp(batch, from, (from + to) >>> 1, out);
        lookUp(batch, (from + to) >>> 1, to, out);
      }
      return;
    }
    Matches.Answers answers = matches.search(new Batch(keySchema, rows.size(), keys));
    BatchBuilder values = new BatchBuilder(added);
    int[] kept = new int[Math.min(rows.size(), context.batchRows())];
    for (int row = 0; row < rows.size(); row++) {
      kept[values.size()] = row;
      Rejection rejection = addValues(answers, row, values);
      if (rejection != null) {
        out.reject(batch, from + row, rejection);
      }
      if (values.size() == kept.length || row == rows.size() - 1) {
        bytesPerAnswer = 1 + values.bytesUsed() / Math.max(1, values.size());
        Batch passed = values.size() == rows.size() ? rows : rows.select(kept, values.size());
        out.emit(passed.plus(output, values.build().storedColumns(added.size())));
      }
    }
  }

  /** Adds nothing for a row that is rejected or dropped. */
  private @Nullable Rejection addValues(Matches.Answers answers, int row, BatchBuilder values) {
    try {
      if (addMatch(answers, row, values) || step.dropsMisses()) {
        return null;
      }
    } catch (Failure problem) {
      return Rejection.of(problem, "DBLOOKUPD001");
    }
    if (context.hasErrorHop()) {
      return MISS;
    }
    values.addRow(defaults);
    return null;
  }

  private boolean addMatch(Matches.Answers answers, int row, BatchBuilder values) {
    if (unconverted == null) {
      return answers.addMatch(row, values);
    }
    if (!answers.addMatch(row, unconverted)) {
      return false;
    }
    @Nullable Object[] match = unconverted.build().row(0);
    Arrays.setAll(match, i -> toAdded.get(i).apply(match[i]));
    values.addRow(match);
    return true;
  }

  /** Where the declared type is not the column's, Kettle takes the column as it is. */
  private Field addedField(DatabaseLookup.Returned returned, Schema table) {
    Field declared = returned.field();
    Field column = columnOf(table, returned.column());
    boolean keepsDeclared =
        declared.type() == column.type()
            || context
                .variables()
                .isOn("KETTLE_COMPATIBILITY_DB_LOOKUP_USE_FIELDS_RETURN_TYPE_CHOSEN_IN_UI");
    return keepsDeclared ? declared : column.withName(declared.name());
  }

  private Field columnOf(Schema table, String name) {
    int index = table.find(name.replace("\"", ""));
    if (index < 0) {
      throw new Failure(
          "the table "
              + context.resolve(step.table())
              + " has no column '"
              + name
              + "'. "
              + Suggestions.among(name, table.names(), "columns"));
    }
    return table.field(index);
  }

  private Function<Batch, Column> operand(Field field, int index, Type type) {
    Function<Batch, Column> values = batch -> batch.column(index);
    if (field.type() == Type.DATE
        && type.isTemporal()
        && MASKS_WITHOUT_TIME.contains(field.format().mask())) {
      Field day = Field.of(field.name(), Type.DATE).withMask("yyyy-MM-dd");
      values =
          values
              .andThen(context.conversions().printer(day)::convertAll)
              .andThen(context.conversions().parser(day)::convertAll);
    }
    return field.type() == type
        ? values
        : values.andThen(context.conversions().converter(field, type)::convertAll);
  }
}
