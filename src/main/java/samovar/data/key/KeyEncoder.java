package samovar.data.key;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.ObjectColumn;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.TextColumn;

/**
 * Encodes fields as {@link Keys}. Null and the empty string are equal and come first; text is in
 * UTF-16 order unless the field's {@link Ordering} says otherwise. Safe for several threads at
 * once.
 *
 * <p>No value's encoding is a prefix of another's, so that of a row is just its values' in turn.
 */
public final class KeyEncoder {
  private final Field[] fields;
  private final int[] indexes;

  /** For each field that has a collator. */
  private final @Nullable Collation[] collations;

  /** For the fields of a schema at these indexes; {@code locale} chooses the collator. */
  public KeyEncoder(Schema schema, int[] indexes, Locale locale) {
    this.fields = new Field[indexes.length];
    Arrays.setAll(fields, i -> schema.field(indexes[i]));
    this.indexes = indexes;
    this.collations = new Collation[fields.length];
    for (int i = 0; i < fields.length; i++) {
      int strength = fields[i].ordering().collatorStrength();
      collations[i] = strength == Ordering.NO_COLLATOR ? null : new Collation(locale, strength);
    }
  }

  /** For these fields; a batch must start with them. */
  public KeyEncoder(List<Field> fields, Locale locale) {
    this(new Schema(fields), IntStream.range(0, fields.size()).toArray(), locale);
  }

  public Keys encode(Batch batch) {
    Column[] columns = new Column[indexes.length];
    Arrays.setAll(columns, i -> batch.column(indexes[i]));
    return encode(batch.size(), columns);
  }

  /** Encodes a column for each key field, of that field's type. */
  public Keys encode(int size, Column... columns) {
    Column[] prepared = new Column[fields.length];
    Arrays.setAll(prepared, i -> prepare(columns[i], fields[i], collations[i]));
    KeyWriter writer = new KeyWriter(size, prepared);
    for (int i = 0; i < prepared.length; i++) {
      long flip = fields[i].ordering().descending() ? -1 : 0;
      if (prepared[i] instanceof LongColumn longs) {
        writer.addLongs(longs, flip);
      } else if (prepared[i] instanceof DoubleColumn doubles) {
        writer.addDoubles(doubles, flip);
      } else if (columns[i] instanceof TextColumn) {
        writer.addTexts((TextColumn) prepared[i], flip);
      } else {
        writer.addEncoded((TextColumn) prepared[i], flip);
      }
    }
    return writer.keys();
  }

  /**
   * Text comes to be in the field's order when it is compared by code units, and objects are
   * encoded.
   */
  private static Column prepare(Column column, Field field, @Nullable Collation collation) {
    if (!(column instanceof TextColumn untrimmed)) {
      return column instanceof ObjectColumn objects ? ObjectKeys.encode(objects) : column;
    }
    TextColumn text = field.format().trim().apply(untrimmed);
    if (collation != null) {
      return collation.keys(text);
    }
    return field.ordering().ignoreCase() ? TextKeys.folded(text) : text;
  }
}
