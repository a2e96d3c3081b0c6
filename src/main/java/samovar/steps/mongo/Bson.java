package samovar.steps.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.stream.Collectors;
import org.bson.BSONException;
import org.bson.BsonArray;
import org.bson.BsonBinary;
import org.bson.BsonBoolean;
import org.bson.BsonDateTime;
import org.bson.BsonDocument;
import org.bson.BsonDouble;
import org.bson.BsonInt64;
import org.bson.BsonInvalidOperationException;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.json.JsonParseException;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.function.JsonText;

/** Converts between MongoDB's values, Kettle's and JSON. */
final class Bson {
  private static final DateTimeFormatter UTC_TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'").withZone(ZoneOffset.UTC);

  private Bson() {}

  /** Reads values with commas between them, in the shell's loose JSON. */
  static BsonArray parseAll(String json) {
    try {
      return BsonArray.parse("[" + json + "]");
    } catch (JsonParseException | BSONException | IllegalArgumentException e) {
      throw new Failure(BadValue.quote(json) + " is not JSON: " + e.getMessage(), e);
    }
  }

  /** Blank text is an empty document. */
  static BsonDocument parseDocument(String json) {
    return documentOf(json.isBlank() ? new BsonDocument() : parse(json));
  }

  static BsonValue parse(String json) {
    BsonArray values = parseAll(json);
    if (values.size() != 1) {
      throw new Failure(BadValue.quote(json) + " is not one JSON value");
    }
    return values.get(0);
  }

  static BsonDocument documentOf(BsonValue value) {
    if (!value.isDocument()) {
      throw new Failure(BadValue.quote(print(value)) + " is not a JSON object");
    }
    return value.asDocument();
  }

  /** Spaced as Kettle's driver does it, with plain numbers. */
  static String print(BsonValue value) {
    return switch (value.getBsonType()) {
      case DOCUMENT ->
          value.asDocument().entrySet().stream()
              .map(entry -> JsonText.quote(entry.getKey()) + " : " + print(entry.getValue()))
              .collect(Collectors.joining(" , ", "{ ", "}"));
      case ARRAY ->
          value.asArray().stream().map(Bson::print).collect(Collectors.joining(" , ", "[ ", "]"));
      case STRING -> JsonText.quote(value.asString().getValue());
      case INT32, INT64 -> Long.toString(value.asNumber().longValue());
      case OBJECT_ID -> "{ \"$oid\" : \"" + value.asObjectId().getValue() + "\"}";
      case DATE_TIME -> "{ \"$date\" : \"" + UTC_TIME.format(instantOf(value)) + "\"}";
      default -> {
        String wrapped = new BsonDocument("", value).toJson();
        yield wrapped.substring("{\"\": ".length(), wrapped.length() - 1);
      }
    };
  }

  /** What has no type of its own here, such as a BigNumber, is to be given as text. */
  static BsonValue of(Object value) {
    if (value instanceof Long number) {
      return new BsonInt64(number);
    } else if (value instanceof Double number) {
      return new BsonDouble(number);
    } else if (value instanceof Boolean flag) {
      return BsonBoolean.valueOf(flag);
    } else if (value instanceof Instant time) {
      return new BsonDateTime(time.toEpochMilli());
    }
    return value instanceof byte[] bytes ? new BsonBinary(bytes) : new BsonString((String) value);
  }

  static Object valueFor(Field field, BsonValue value) {
    try {
      return switch (field.type()) {
        case INTEGER ->
            value.isNumber()
                ? decimalOf(value).toBigInteger().longValueExact()
                : Long.parseLong(textOf(value));
        case NUMBER -> Double.valueOf(textOf(value));
        case BIG_NUMBER -> decimalOf(value);
        case DATE, TIMESTAMP -> instantOf(value);
        case BOOLEAN ->
            value.isNumber()
                ? value.asNumber().longValue() != 0
                : value.equals(BsonBoolean.TRUE) || textOf(value).matches("(?i)[yt1]");
        case BINARY ->
            value.isBinary() ? value.asBinary().getData() : textOf(value).getBytes(UTF_8);
        case STRING, NONE -> textOf(value);
        case INTERNET_ADDRESS -> throw new Failure("MongoDB has no Internet addresses");
      };
    } catch (NumberFormatException | ArithmeticException | BsonInvalidOperationException e) {
      throw new BadValue(field.name(), BadValue.quote(print(value)) + " is no " + field.type());
    }
  }

  private static String textOf(BsonValue value) {
    return switch (value.getBsonType()) {
      case STRING -> value.asString().getValue();
      case OBJECT_ID -> value.asObjectId().getValue().toHexString();
      case DOUBLE -> Double.toString(value.asDouble().getValue());
      case DECIMAL128 -> value.asDecimal128().getValue().toString();
      case DATE_TIME -> UTC_TIME.format(instantOf(value));
      case BINARY -> new String(value.asBinary().getData(), UTF_8);
      default -> print(value);
    };
  }

  private static BigDecimal decimalOf(BsonValue value) {
    return value.isDateTime()
        ? BigDecimal.valueOf(value.asDateTime().getValue())
        : new BigDecimal(textOf(value));
  }

  private static Instant instantOf(BsonValue value) {
    return Instant.ofEpochMilli(
        value.isNumber() ? value.asNumber().longValue() : value.asDateTime().getValue());
  }
}
