package samovar.script.api;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Schema;

/** The fields of a row, as Kettle's {@code RowMetaInterface}. */
public final class RowMeta implements Cloneable {
  private final List<ValueMeta> fields = new ArrayList<>();

  public static RowMeta of(Schema schema) {
    RowMeta meta = new RowMeta();
    schema.fields().forEach(field -> meta.addValueMeta(new ValueMeta(field.eager())));
    return meta;
  }

  public int size() {
    return fields.size();
  }

  public void addValueMeta(ValueMeta field) {
    fields.add(field);
  }

  public void addValueMeta(int index, ValueMeta field) {
    fields.add(index, field);
  }

  public void addRowMeta(RowMeta more) {
    fields.addAll(more.fields);
  }

  public void setValueMeta(int index, ValueMeta field) {
    fields.set(index, field);
  }

  public void removeValueMeta(int index) {
    fields.remove(index);
  }

  public void removeValueMeta(String name) {
    fields.remove(new FieldHelper(this, name).indexOfValue());
  }

  public void clear() {
    fields.clear();
  }

  public boolean isEmpty() {
    return fields.isEmpty();
  }

  public ValueMeta getValueMeta(int index) {
    return fields.get(index);
  }

  public List<ValueMeta> getValueMetaList() {
    return List.copyOf(fields);
  }

  public String[] getFieldNames() {
    return fields.stream().map(ValueMeta::getName).toArray(String[]::new);
  }

  /** -1 if there is no such field. */
  public int indexOfValue(String name) {
    for (int i = 0; i < size(); i++) {
      if (fields.get(i).getName().equalsIgnoreCase(name)) {
        return i;
      }
    }
    return -1;
  }

  public @Nullable ValueMeta searchValueMeta(String name) {
    int index = indexOfValue(name);
    return index < 0 ? null : fields.get(index);
  }

  public @Nullable String getString(@Nullable Object[] row, int index) {
    return getValueMeta(index).getString(row[index]);
  }

  public @Nullable String getString(
      @Nullable Object[] row, String name, @Nullable String whenMissing) {
    int index = indexOfValue(name);
    return index < 0 ? whenMissing : getString(row, index);
  }

  public @Nullable Long getInteger(@Nullable Object[] row, int index) {
    return getValueMeta(index).getInteger(row[index]);
  }

  public @Nullable Double getNumber(@Nullable Object[] row, int index) {
    return getValueMeta(index).getNumber(row[index]);
  }

  public @Nullable BigDecimal getBigNumber(@Nullable Object[] row, int index) {
    return getValueMeta(index).getBigNumber(row[index]);
  }

  public @Nullable Date getDate(@Nullable Object[] row, int index) {
    return getValueMeta(index).getDate(row[index]);
  }

  public @Nullable Boolean getBoolean(@Nullable Object[] row, int index) {
    return getValueMeta(index).getBoolean(row[index]);
  }

  public byte @Nullable [] getBinary(@Nullable Object[] row, int index) {
    return getValueMeta(index).getBinary(row[index]);
  }

  public @Nullable Long getInteger(
      @Nullable Object[] row, String name, @Nullable Long whenMissing) {
    int index = indexOfValue(name);
    return index < 0 ? whenMissing : getInteger(row, index);
  }

  /** The whole row as text. */
  public String getString(@Nullable Object[] row) {
    return new RowMetaAndData(this, row).toString();
  }

  public @Nullable Object[] cloneRow(@Nullable Object[] row) {
    return row.clone();
  }

  public boolean isNull(@Nullable Object[] row, int index) {
    return getValueMeta(index).isNull(row[index]);
  }

  @Override
  public String toString() {
    return fields.toString();
  }

  @Override
  public RowMeta clone() {
    RowMeta copy = new RowMeta();
    fields.forEach(field -> copy.addValueMeta(field.clone()));
    return copy;
  }

  public Schema schema() {
    return new Schema(fields.stream().map(ValueMeta::field).toList());
  }
}
