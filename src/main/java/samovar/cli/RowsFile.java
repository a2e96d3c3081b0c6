package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.files.OutputFile;
import samovar.model.Run;

/**
 * The rows of one step as JSON Lines: a line that names the step and its fields, then an array a
 * row.
 */
final class RowsFile implements AutoCloseable {
  private static final DateTimeFormatter DATE = utc("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'");
  private static final DateTimeFormatter TIMESTAMP = utc("uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSS'Z'");

  private final String step;
  private final OutputFile file;
  private final JsonGenerator json;
  private boolean hasHeader;

  RowsFile(String step, Path path, Run run) {
    this.step = step;
    file = OutputFile.open(path, OutputFile.Mode.IN_PLACE, true, run);
    try {
      json =
          new JsonFactory()
              .setRootValueSeparator(null)
              .createGenerator(new OutputStreamWriter(file.stream(), UTF_8));
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }

  synchronized void write(Batch batch) {
    try {
      for (int row = 0; row < batch.size(); row++) {
        writeHeaderOnce(batch.schema());
        json.writeStartArray();
        for (int i = 0; i < batch.schema().size(); i++) {
          writeValue(batch.schema().field(i), batch.column(i).get(row));
        }
        json.writeEndArray();
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw Failure.cannot("write " + file.path(), e);
    }
  }

  @Override
  public synchronized void close() {
    try (file;
        json) {
      writeHeaderOnce(Schema.EMPTY);
    } catch (IOException e) {
      throw Failure.cannot("write " + file.path(), e);
    }
  }

  private void writeHeaderOnce(Schema schema) throws IOException {
    if (hasHeader) {
      return;
    }
    hasHeader = true;
    json.writeStartObject();
    json.writeStringField("step", step);
    json.writeArrayFieldStart("fields");
    for (Field field : schema.fields()) {
      json.writeStartObject();
      json.writeStringField("name", field.name());
      json.writeStringField("type", field.type().toString());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void writeValue(Field field, @Nullable Object value) throws IOException {
    if (value == null) {
      json.writeNull();
      return;
    }
    switch (field.type()) {
      case STRING, NONE -> json.writeString((String) value);
      case INTEGER -> json.writeNumber((Long) value);
      case NUMBER -> json.writeNumber((Double) value);
      case BIG_NUMBER -> json.writeString(((BigDecimal) value).toPlainString());
      case DATE -> json.writeString(DATE.format((Instant) value));
      case TIMESTAMP -> json.writeString(TIMESTAMP.format((Instant) value));
      case BOOLEAN -> json.writeBoolean((Boolean) value);
      case BINARY -> json.writeBinary((byte[]) value);
      case INTERNET_ADDRESS -> json.writeString(((InetAddress) value).getHostAddress());
    }
  }

  private static DateTimeFormatter utc(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withZone(ZoneOffset.UTC);
  }
}
