package samovar.steps.neo4j;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Field;
import samovar.data.Type;

/** Turns what Neo4j returns into the values of fields. Nothing is rounded or parsed by a mask. */
final class ReturnedValues {
  private ReturnedValues() {}

  static Object convert(Object value, Cypher.Returned wanted, ZoneId zone) {
    Field field = wanted.field();
    Object converted =
        switch (field.type()) {
          case STRING, NONE ->
              value instanceof String && !wanted.asJson() ? value : Graph.jsonOf(value);
          case INTEGER ->
              value instanceof Number number && number.longValue() == number.doubleValue()
                  ? number.longValue()
                  : null;
          case NUMBER -> value instanceof Number number ? number.doubleValue() : null;
          case BIG_NUMBER -> decimalOf(value);
          case BOOLEAN -> value instanceof Boolean ? value : null;
          case BINARY -> value instanceof byte[] ? value : null;
          case DATE, TIMESTAMP -> instantOf(value, zone);
          case INTERNET_ADDRESS -> null;
        };
    if (converted == null) {
      throw new BadValue(
          field.name(),
          "Neo4j returns " + BadValue.quote(Graph.jsonOf(value)) + ", which is no " + field.type());
    }
    return field.type() == Type.DATE
        ? ((Instant) converted).truncatedTo(ChronoUnit.MILLIS)
        : converted;
  }

  private static @Nullable BigDecimal decimalOf(Object value) {
    try {
      return new BigDecimal(value.toString());
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static @Nullable Instant instantOf(Object value, ZoneId zone) {
    if (value instanceof LocalDate day) {
      return day.atStartOfDay(zone).toInstant();
    }
    if (value instanceof LocalDateTime time) {
      return time.atZone(zone).toInstant();
    }
    return value instanceof ZonedDateTime time ? time.toInstant() : null;
  }
}
