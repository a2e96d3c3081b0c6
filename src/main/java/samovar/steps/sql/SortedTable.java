package samovar.steps.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Printer;
import samovar.data.key.KeyEncoder;
import samovar.data.key.Keys;
import samovar.db.Database;
import samovar.db.RowSource;
import samovar.db.Sql;
import samovar.model.Counters;
import samovar.model.StepContext;
import samovar.spill.BatchStore;
import samovar.spill.RowSorter;

/**
 * A cursor over a table in the order of its keys. It is sorted here, since two databases need not
 * agree on an order.
 */
final class SortedTable implements AutoCloseable {
  private final Schema schema;
  private final int keyCount;
  private final StepContext context;
  private final KeyEncoder keyEncoder;
  private final List<KeyEncoder> valueEncoders = new ArrayList<>();
  private final BatchStore sorted;
  private long size;

  private Batch batch = new Batch(Schema.EMPTY, 0);

  /** Those of the batch: first its whole keys, then one for each other field. */
  private List<Keys> encoded = List.of();

  private int row;

  /** The schema names the columns, keys first, with the types in which they are compared. */
  SortedTable(Schema schema, int keyCount, StepContext context) {
    this.schema = schema;
    this.keyCount = keyCount;
    this.context = context;
    Locale locale = context.conversions().locale();
    keyEncoder = new KeyEncoder(schema.fields().subList(0, keyCount), locale);
    for (int i = keyCount; i < schema.size(); i++) {
      valueEncoders.add(new KeyEncoder(schema, new int[] {i}, locale));
    }
    sorted = new BatchStore(context.run().spill());
  }

  /** Reads a query for the columns, and moves to its first row. */
  void load(Database database, String query) {
    database.begin();
    try (RowSorter sorter = new RowSorter(schema, context.run().spill(), context.cancellation())) {
      try (Sql sql = database.prepare(query, Schema.EMPTY);
          RowSource rows = sql.stream(Sql.NO_PARAMETERS, 0, Sql.ALL_ROWS)) {
        BatchBuilder pending = new BatchBuilder(rows.schema());
        while (rows.readInto(pending)) {
          if (pending.isFull(context.batchRows())) {
            add(pending.build(), sorter);
          }
        }
        add(pending.build(), sorter);
      }
      database.commit();
      sorter.drain(sorted::add);
    }
    nextBatch();
  }

  long size() {
    return size;
  }

  boolean hasRow() {
    return row < batch.size();
  }

  void next() {
    if (++row == batch.size()) {
      nextBatch();
    }
  }

  int compareKeys(SortedTable other) {
    return encoded.get(0).compare(row, other.encoded.get(0), other.row);
  }

  /** For a field that is no key. */
  boolean hasValueOf(SortedTable other, int index) {
    int at = 1 + index - keyCount;
    return encoded.get(at).same(row, other.encoded.get(at), other.row);
  }

  /** Such as {@code id = '7' and kind = 'a'}. */
  String describeKey() {
    return IntStream.range(0, keyCount)
        .mapToObj(i -> schema.field(i).name() + " = '" + text(i) + "'")
        .collect(Collectors.joining(" and "));
  }

  String describeValue(int index) {
    return schema.field(index).type().isText() ? "'" + text(index) + "'" : text(index);
  }

  @Override
  public void close() {
    sorted.close();
  }

  private String text(int index) {
    Printer printer = context.conversions().printer(schema.field(index));
    return String.valueOf(printer.print(batch.value(index, row)));
  }

  private void add(Batch read, RowSorter sorter) {
    context.cancellation().check();
    if (read.size() == 0) {
      return;
    }
    Column[] columns = read.storedColumns(schema.size());
    for (int i = 0; i < columns.length; i++) {
      Field field = read.schema().field(i);
      Type wanted = schema.field(i).type();
      if (field.type() != wanted) {
        columns[i] = context.conversions().converter(field, wanted).convertAll(columns[i]);
      }
    }
    Batch rows = new Batch(schema, read.size(), columns);
    sorter.add(rows, keyEncoder.encode(rows));
    size += rows.size();
    context.counters().add(Counters.Kind.INPUT, rows.size());
  }

  private void nextBatch() {
    context.cancellation().check();
    Batch next = sorted.poll();
    if (next != null) {
      batch = next;
      row = 0;
      encoded =
          Stream.concat(Stream.of(keyEncoder), valueEncoders.stream())
              .map(encoder -> encoder.encode(next))
              .toList();
    }
  }
}
