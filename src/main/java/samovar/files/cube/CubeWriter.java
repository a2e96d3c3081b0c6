package samovar.files.cube;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.LongColumn;
import samovar.data.Ordering;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;

/** Writes a serialized file. Lazy fields are written converted. */
public final class CubeWriter implements Closeable {
  private final DataOutputStream data;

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
    for (int row = 0; row < batch.size(); row++) {
      for (int i = 0; i < batch.schema().size(); i++) {
        Object value = batch.column(i).get(row);
        data.writeBoolean(value == null);
        if (value != null) {
          writeValue(batch.schema().field(i).type(), value);
        }
      }
      if (batch.schema().size() == 0) {
        data.writeBoolean(true);
      }
    }
  }

  @Override
  public void close() throws IOException {
    data.close();
  }

  private void writeValue(Type type, Object value) throws IOException {
    switch (type) {
      case STRING, NONE, BIG_NUMBER -> writeBytes(value.toString().getBytes(UTF_8));
      case INTEGER, DATE -> data.writeLong(LongColumn.unbox(value));
      case NUMBER -> data.writeDouble((Double) value);
      case BOOLEAN -> data.writeBoolean((Boolean) value);
      case BINARY -> writeBytes((byte[]) value);
      case INTERNET_ADDRESS -> writeBytes(((InetAddress) value).getAddress());
      case TIMESTAMP -> {
        data.writeLong(((Instant) value).toEpochMilli());
        data.writeInt(((Instant) value).get(ChronoField.NANO_OF_SECOND));
      }
    }
  }

  private void writeSetting(String text) throws IOException {
    if (text.isEmpty()) {
      data.writeInt(Cubes.NULL);
    } else {
      writeBytes(text.getBytes(UTF_8));
    }
  }

  private void writeBytes(byte[] bytes) throws IOException {
    data.writeInt(bytes.length);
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
