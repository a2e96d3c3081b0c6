package samovar.steps.field;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.convert.Printer;
import samovar.data.function.Texts;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.Settings;

/**
 * Adds a checksum or a digest of some fields, or of all if none is listed.
 *
 * @param reading null for the one that {@code KETTLE_DEFAULT_CHECKSUM_EVALUATION_METHOD} names
 * @param compatible whether hexadecimal digits are those of early Kettle, which lose information
 */
public record Checksum(
    List<String> fields,
    String separator,
    @Nullable Reading reading,
    Algorithm algorithm,
    String resultField,
    Form form,
    boolean compatible)
    implements RowWise {
  private static final byte[] NULL_TEXT = "null".getBytes(UTF_8);
  private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(UTF_8);

  /** The first two give an Integer, the others a digest. */
  public enum Algorithm {
    CRC32(8),
    ADLER32(8),
    MD5(32),
    SHA_1(40),
    SHA_256(64);

    private final int hexDigits;

    Algorithm(int hexDigits) {
      this.hexDigits = hexDigits;
    }
  }

  /** Which text stands for a value. */
  public enum Reading {
    /** As Java prints it, and nothing for null. */
    BYTES,
    /** As Java prints it, null too. */
    NATIVE_STRINGS,
    /** By its field's format, and {@code null} for null. */
    PENTAHO_STRINGS
  }

  /** How a digest is given. */
  public enum Form {
    /** Its bytes in decimal, joined by dashes. */
    STRING,
    HEXADECIMAL,
    BINARY
  }

  /** Adds the checksum of the bytes in a sink to a column. */
  private interface Summer {
    void add(ByteSink message, ColumnBuilder results);
  }

  @Override
  public void prepare(StepContext context) {
    Settings.fieldName(resultField, "the result field", context);
    if (compatible && algorithm == Algorithm.SHA_256) {
      throw new Failure("SHA-256 has no compatibility mode. Turn that off.");
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    Reading chosen = reading != null ? reading : defaultReading(context);
    List<Function<Batch, Column>> sources =
        Arrays.stream(input.indexesOrAll(fields))
            .mapToObj(index -> source(input, index, chosen, context.conversions()))
            .toList();
    byte[] between = separator.getBytes(UTF_8);
    byte[] forNull = chosen == Reading.BYTES ? new byte[0] : NULL_TEXT;
    Type type = resultType();
    Schema output = input.plus(Field.of(context.resolve(resultField), type));
    Summer summer = summer();
    ByteSink message = new ByteSink(0);
    return new BatchMap(
        output,
        "CheckSum001",
        resultField,
        batch -> {
          Column[] columns =
              sources.stream().map(source -> source.apply(batch)).toArray(Column[]::new);
          ColumnBuilder results =
              type == Type.STRING
                  ? new TextColumn.Builder(batch.size(), algorithm.hexDigits * batch.size())
                  : ColumnBuilder.of(type, batch.size());
          for (int row = 0; row < batch.size(); row++) {
            join(columns, row, between, forNull, message);
            summer.add(message, results);
          }
          return batch.plus(output, results.build());
        });
  }

  private static Reading defaultReading(StepContext context) {
    String name = context.variables().get("KETTLE_DEFAULT_CHECKSUM_EVALUATION_METHOD");
    return Stream.of(Reading.values())
        .filter(known -> known.name().equalsIgnoreCase(name))
        .findAny()
        .orElse(Reading.BYTES);
  }

  private Type resultType() {
    if (algorithm == Algorithm.CRC32 || algorithm == Algorithm.ADLER32) {
      return Type.INTEGER;
    }
    return form == Form.BINARY ? Type.BINARY : Type.STRING;
  }

  /**
   * A field as Binary values, or as text if that has the bytes of {@code file.encoding} already.
   */
  private static Function<Batch, Column> source(
      Schema input, int index, Reading reading, Conversions conversions) {
    Field field = input.field(index);
    if (field.type() == Type.BINARY && reading != Reading.PENTAHO_STRINGS) {
      return batch -> batch.column(index);
    }
    Printer printer =
        reading == Reading.PENTAHO_STRINGS
            ? conversions.printer(field)
            : conversions.javaPrinter(field);
    Type encoded = Conversions.charset("").equals(UTF_8) ? Type.STRING : Type.BINARY;
    Converter encoder = conversions.converter(Field.of(field.name(), Type.STRING), encoded);
    return batch -> encoder.convertAll(printer.printAll(batch.column(index)));
  }

  private static void join(
      Column[] columns, int row, byte[] between, byte[] forNull, ByteSink message) {
    message.setSize(0);
    for (int i = 0; i < columns.length; i++) {
      if (i > 0) {
        message.put(between);
      }
      if (columns[i] instanceof TextColumn text && !text.isNull(row)) {
        message.put(text.bytes(), text.start(row), text.length(row));
      } else {
        message.put(columns[i].get(row) instanceof byte[] binary ? binary : forNull);
      }
    }
  }

  private Summer summer() {
    if (resultType() == Type.INTEGER) {
      var checksum = algorithm == Algorithm.CRC32 ? new CRC32() : new Adler32();
      return (message, results) -> {
        checksum.reset();
        checksum.update(message.array(), 0, message.size());
        ((LongColumn.Builder) results).addLong(checksum.getValue());
      };
    }
    MessageDigest digest = DigestUtils.getDigest(algorithm.name().replace('_', '-'));
    return (message, results) -> {
      digest.update(message.array(), 0, message.size());
      addDigest(digest.digest(), results);
    };
  }

  private void addDigest(byte[] digest, ColumnBuilder results) {
    if (!(results instanceof TextColumn.Builder text)) {
      results.add(digest);
    } else if (form == Form.STRING) {
      StringJoiner decimals = new StringJoiner("-");
      for (byte next : digest) {
        decimals.add(Integer.toString(next & 0xFF));
      }
      text.add(decimals.toString());
    } else if (compatible) {
      text.add(Texts.toHex(new String(digest, Conversions.charset("")), 2));
    } else {
      writeHex(digest, text.sink());
      text.endValue();
    }
  }

  private static void writeHex(byte[] digest, ByteSink sink) {
    byte[] digits = sink.reserve(2 * digest.length);
    int at = sink.size();
    for (byte next : digest) {
      digits[at++] = HEX_DIGITS[next >> 4 & 0xF];
      digits[at++] = HEX_DIGITS[next & 0xF];
    }
    sink.setSize(at);
  }
}
