package samovar.files.cube;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.files.Compression;

/** Reads a serialized file. One that is cut off or damaged throws an {@link IOException}. */
public final class CubeReader implements Closeable {
  private final DataInputStream data;
  private final Conversions conversions;
  private final Schema schema;

  public CubeReader(InputStream stream, Conversions conversions) throws IOException {
    this.data =
        new DataInputStream(new BufferedInputStream(Compression.GZIP.unpack(stream), 1 << 16));
    this.conversions = conversions;
    List<Field> fields = new ArrayList<>();
    // Without rows, Kettle writes no fields either.
    for (int left = hasMore() ? data.readInt() : 0; left > 0; left--) {
      fields.add(readField());
    }
    schema = new Schema(fields);
  }

  public Schema schema() {
    return schema;
  }

  public boolean hasMore() throws IOException {
    data.mark(1);
    boolean more = data.read() >= 0;
    data.reset();
    return more;
  }

  public void readRow(BatchBuilder rows) throws IOException {
    for (int i = 0; i < schema.size(); i++) {
      rows.column(i).add(data.readBoolean() ? null : readValue(schema.field(i).storedType()));
    }
    if (schema.size() == 0) {
      data.readBoolean();
    }
    rows.endRow();
  }

  @Override
  public void close() throws IOException {
    data.close();
  }

  private Field readField() throws IOException {
    Type type = choose(Cubes.TYPES);
    int storage = choose(List.of(Cubes.NORMAL, Cubes.LAZY));
    Field asText = storage == Cubes.LAZY && data.readBoolean() ? readField() : null;
    Field field =
        Field.of(readText(), type)
            .withSize(data.readInt(), data.readInt())
            .withOrigin(readText())
            .withComments(readText());
    Format format =
        Format.UNSET
            .withMask(readText())
            .withSymbols(readText(), readText(), readText())
            .withTrim(choose(Cubes.TRIMS));
    boolean ignoreCase = data.readBoolean();
    readText(); // The collator's locale, which is always the writer's own.
    boolean collates = !data.readBoolean();
    int strength = data.readInt();
    Ordering ordering =
        new Ordering(data.readBoolean(), ignoreCase, collates ? strength : Ordering.NO_COLLATOR);
    data.readBoolean(); // Whether output is padded.
    boolean lenientDates = data.readBoolean();
    format =
        format.withCalendar(readText(), readText()).withLeniency(lenientDates, data.readBoolean());
    field = field.withFormat(format).withOrdering(ordering);
    if (storage == Cubes.NORMAL) {
      return field;
    }
    Format read = asText == null ? format : asText.format();
    return field.withSource(new Field.Source(read, conversions.parser(field.withFormat(read))));
  }

  private Object readValue(Type type) throws IOException {
    return switch (type) {
      case STRING, NONE -> readText();
      case BIG_NUMBER -> new BigDecimal(readText());
      case INTEGER -> data.readLong();
      case DATE -> Instant.ofEpochMilli(data.readLong());
      case NUMBER -> data.readDouble();
      case BOOLEAN -> data.readBoolean();
      case BINARY -> readBytes();
      case INTERNET_ADDRESS -> InetAddress.getByAddress(readBytes());
      case TIMESTAMP -> Instant.ofEpochSecond(Math.floorDiv(data.readLong(), 1000), data.readInt());
    };
  }

  private <T> T choose(List<T> choices) throws IOException {
    int number = data.readInt();
    if (number < 0 || number >= choices.size()) {
      throw new StreamCorruptedException("it is no serialized file of Kettle 7 or later");
    }
    return choices.get(number);
  }

  private String readText() throws IOException {
    return new String(readBytes(), UTF_8);
  }

  /** Grows as it reads, so that a damaged length cannot ask for gigabytes. */
  private byte[] readBytes() throws IOException {
    int length = Math.max(0, data.readInt());
    byte[] bytes = data.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException("it ends within a value");
    }
    return bytes;
  }
}
