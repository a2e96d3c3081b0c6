package samovar.talend.runtime.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.talend.row.Attribute;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.JobRun;

/** What makes rows a group, and the row that a group gives. */
public final class Grouping {
  /** A column that is grouped by, in the input and in the output. */
  public record Column(int input, int output) {}

  /** The function has the name that the job's file has for it. */
  public record Operation(
      String function, int input, int output, boolean ignoresNull, String listSeparator) {}

  private final Column[] keys;
  private final Operation[] operations;
  private final boolean[] primitive;
  private final List<Supplier<Summary>> functions = new ArrayList<>();
  private final List<ValueText> outputs;

  /**
   * With {@code inDecimal}, floating-point numbers are added as the decimals that they print as.
   */
  public Grouping(
      JobRun job,
      List<Attribute> input,
      List<Attribute> output,
      List<Column> keys,
      List<Operation> operations,
      boolean inDecimal) {
    this.keys = keys.toArray(Column[]::new);
    this.operations = operations.toArray(Operation[]::new);
    outputs = ValueText.of(output, job.conversions());
    primitive = new boolean[keys.size()];
    for (int i = 0; i < primitive.length; i++) {
      primitive[i] = input.get(keys.get(i).input()).isPrimitive();
    }
    for (Operation operation : operations) {
      Attribute result = output.get(operation.output());
      functions.add(Summary.of(operation.function(), result, operation.listSeparator(), inDecimal));
    }
  }

  /** Its hash code is the one that Talend's key has. */
  Key keyOf(Row row) {
    @Nullable Object[] values = new Object[keys.length];
    int hash = 1;
    for (int i = 0; i < values.length; i++) {
      Object value = row.get(keys[i].input());
      values[i] = value;
      hash =
          31 * hash
              + (primitive[i] && value instanceof Number number
                  ? number.intValue()
                  : Objects.hashCode(value));
    }
    return new Key(values, hash);
  }

  Summary[] newGroup() {
    Summary[] group = new Summary[operations.length];
    for (int i = 0; i < group.length; i++) {
      group[i] = functions.get(i).get();
    }
    return group;
  }

  void add(Row row, Summary[] group) {
    for (int i = 0; i < operations.length; i++) {
      Object value = row.get(operations[i].input());
      if (value != null || !operations[i].ignoresNull()) {
        group[i].add(value);
      }
    }
  }

  void fill(Row row, Key key, Summary[] group) {
    for (int i = 0; i < keys.length; i++) {
      set(row, keys[i].output(), key.values[i]);
    }
    for (int i = 0; i < operations.length; i++) {
      set(row, operations[i].output(), group[i].result());
    }
  }

  private void set(Row row, int column, @Nullable Object value) {
    row.set(column, outputs.get(column).convert(value));
  }

  static final class Key {
    private final @Nullable Object[] values;
    private final int hash;

    private Key(@Nullable Object[] values, int hash) {
      this.values = values;
      this.hash = hash;
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(values, key.values);
    }
  }
}
