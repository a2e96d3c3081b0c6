package samovar.steps.neo4j;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.model.Context;

/** Reads a field as the Java value that Neo4j's driver takes for a type. */
final class PropertyReader {
  private final int index;
  private final PropertyType type;
  private final Converter converter;
  private final ZoneId zone;

  PropertyReader(Schema input, String field, PropertyType type, Context context) {
    this.type = type;
    index = input.indexOf(field);
    Field source = input.field(index).eager();
    boolean staysTemporal = source.type().isTemporal() && type.type.isTemporal();
    converter = context.conversions().converter(source, staysTemporal ? source.type() : type.type);
    zone = context.conversions().timeZone().toZoneId();
  }

  @Nullable Object read(Batch batch, int row) {
    Column column = batch.column(index);
    Object value = column.isNullOrEmpty(row) ? null : converter.convert(column.get(row));
    if (value instanceof Instant instant) {
      return type == PropertyType.DATE
          ? LocalDate.ofInstant(instant, zone)
          : LocalDateTime.ofInstant(instant, zone);
    }
    return value;
  }
}
