package samovar.files.cube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import samovar.data.Batch;
import samovar.data.ByteSink;
import samovar.data.Column;
import samovar.data.DoubleColumn;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.LongColumn;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;

/** Writes a serialized file. Lazy fields are written converted. */
public final class CubeWriter implements Closeable {
  private final DataOutputStream data;
  private final ByteSink rows = new ByteSink(0);

  public CubeWriter(OutputStream stream) throws IOException {
    data = new DataOutputStream(new BufferedOutputStream(new QuickGzip(stream), 1 << 16));
  }

  public void writeFields(Schema schema, Conversions conversions) throws IOException {
    data.writeInt(schema.size());
    for (Field field : schema.fields()) {
      Format format = field.format();
      data.writeInt(Cubes.TYPES.indexOf(field.type().isText() ? Type.STRING : field.type()));
      data.writeInt(Cubes.NORMAL);
      writeSetting(field.name());
      data.writeInt(field.length());
      data.writeInt(field.precision());
      for (String setting :
          List.of(
              field.origin(),
              field.comments(),
              format.mask(),
              format.decimal(),
              format.grouping(),
              format.currency())) {
        writeSetting(setting);
      }
      data.writeInt(Cubes.TRIMS.indexOf(format.trim()));
      data.writeBoolean(field.ordering().ignoreCase());
      writeSetting(conversions.locale().toLanguageTag());
      data.writeBoolean(field.ordering().collatorStrength() == Ordering.NO_COLLATOR);
      data.writeInt(Math.max(0, field.ordering().collatorStrength()));
      data.writeBoolean(field.ordering().descending());
      data.writeBoolean(false); // Whether output is padded, which only Text file output sets.
      data.writeBoolean(format.lenientDates());
      writeSetting(conversions.locale(format).toString());
      writeSetting(conversions.timeZone(format).getID());
      data.writeBoolean(format.lenientNumbers());
    }
  }

  public void writeRows(Batch batch) throws IOException {
    rows.setSize(0);
    for (int row = 0; row < batch.size(); row++) {
      for (int i = 0; i < batch.schema().size(); i++) {
        Column column = batch.column(i);
        rows.put(column.isNull(row) ? 1 : 0);
        if (!column.isNull(row)) {
          putValue(batch.schema().field(i).type(), column, row);
        }
      }
      if (batch.schema().size() == 0) {
        rows.put(1);
      }
    }
    data.write(rows.array(), 0, rows.size());
  }

  @Override
  public void close() throws IOException {
    data.close();
  }

  private void putValue(Type type, Column column, int row) {
    switch (type) {
      case STRING, NONE -> {
        TextColumn text = (TextColumn) column;
        rows.putNumber(text.length(row), Integer.BYTES);
        rows.put(text.bytes(), text.start(row), text.length(row));
      }
      case INTEGER, DATE -> rows.putNumber(((LongColumn) column).getLong(row), Long.BYTES);
      case BOOLEAN -> rows.put(((LongColumn) column).getLong(row) == 0 ? 0 : 1);
      case NUMBER ->
          rows.putNumber(
              Double.doubleToLongBits(((DoubleColumn) column).getDouble(row)), Long.BYTES);
      case BIG_NUMBER -> putBytes(String.valueOf(column.get(row)).getBytes(UTF_8));
      case BINARY -> putBytes((byte[]) requireNonNull(column.get(row)));
      case INTERNET_ADDRESS ->
          putBytes(((InetAddress) requireNonNull(column.get(row))).getAddress());
      case TIMESTAMP -> {
        Instant time = (Instant) requireNonNull(column.get(row));
        rows.putNumber(time.toEpochMilli(), Long.BYTES);
        rows.putNumber(time.get(ChronoField.NANO_OF_SECOND), Integer.BYTES);
      }
    }
  }

  private void putBytes(byte[] bytes) {
    rows.putNumber(bytes.length, Integer.BYTES);
    rows.put(bytes);
  }

  private void writeSetting(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    data.writeInt(text.isEmpty() ? Cubes.NULL : bytes.length);
    data.write(bytes);
  }

  /** Such a file is soon read and dropped, so time counts for more than size. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream stream) throws IOException {
      super(stream, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
