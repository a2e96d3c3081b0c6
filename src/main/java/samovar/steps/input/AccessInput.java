package samovar.steps.input;

import com.healthmarketscience.jackcess.Column;
import com.healthmarketscience.jackcess.Database;
import com.healthmarketscience.jackcess.DatabaseBuilder;
import com.healthmarketscience.jackcess.DateTimeType;
import com.healthmarketscience.jackcess.Row;
import com.healthmarketscience.jackcess.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Suggestions;
import samovar.data.Type;
import samovar.files.FileRows;
import samovar.files.FileSelection;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Reads one table of Microsoft Access files.
 *
 * @param table may hold variables
 * @param tableField if not empty, a new field between the file's name and the row number
 */
public record AccessInput(
    FileSelection files, String table, List<Part> parts, String tableField, FileRows.Extras extras)
    implements Step {

  /** With {@code repeats}, a null is replaced by the value of the row before. */
  public record Part(Field field, String column, boolean repeats) {}

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return files.reading(new Reading(files.passedFields(inputs), context), inputs, context);
  }

  private final class Reading implements FileSelection.Reader {
    private final StepContext context;
    private final FileRows rows;
    private final @Nullable Object[] values;

    Reading(Schema passed, StepContext context) {
      this.context = context;
      List<Field> own = new ArrayList<>(parts.stream().map(Part::field).toList());
      Stream.of(extras.fileNameField(), tableField)
          .filter(name -> !name.isEmpty())
          .forEach(name -> own.add(Field.of(name, Type.STRING).withSize(250, -1)));
      values = new Object[own.size()];
      FileRows.Extras rest =
          new FileRows.Extras(
              "",
              extras.rowNumberField(),
              extras.numbersEachFile(),
              extras.limit(),
              extras.fileFields());
      rows = new FileRows(passed, own, rest, context);
    }

    @Override
    public Schema schema() {
      return rows.schema();
    }

    @Override
    public boolean read(InputFile file, Batch passed, Output out) {
      try (Database database = new DatabaseBuilder(file.path()).setReadOnly(true).open()) {
        database.setDateTimeType(DateTimeType.LOCAL_DATE_TIME);
        database.setLinkResolver(
            (linker, other) -> {
              throw new Failure("the table is linked to " + other + ". Read that file instead.");
            });
        Table found = tableOf(database);
        List<Function<Row, @Nullable Object>> readers =
            parts.stream().map(part -> readerFor(part, found)).toList();
        int next = parts.size();
        if (!extras.fileNameField().isEmpty()) {
          values[next++] = file.name();
        }
        if (!tableField.isEmpty()) {
          values[next] = found.getName();
        }
        rows.start(file, passed);
        for (Row row = found.getNextRow();
            row != null && rows.wantsMore();
            row = found.getNextRow()) {
          for (int i = 0; i < parts.size(); i++) {
            Object value = readers.get(i).apply(row);
            values[i] = value == null && parts.get(i).repeats() ? values[i] : value;
          }
          rows.add(values, out);
        }
        rows.flush(out);
        return rows.wantsMore();
      } catch (IOException e) {
        throw Failure.cannot("read " + file.name() + " as an Access file", e);
      } catch (UncheckedIOException
          | UnsupportedOperationException
          | IllegalArgumentException
          | IllegalStateException
          | IndexOutOfBoundsException e) {
        throw new Failure(
            file.name() + " is damaged, encrypted, or no Access file: " + e.getMessage(), e);
      }
    }

    private Table tableOf(Database database) throws IOException {
      String name = context.resolve(table);
      Table found =
          name.startsWith("MSys") ? database.getSystemTable(name) : database.getTable(name);
      if (found == null) {
        String others = Suggestions.among(name, database.getTableNames(), "tables");
        throw new Failure("there is no table '" + name + "'. " + others);
      }
      return found;
    }

    private Function<Row, @Nullable Object> readerFor(Part part, Table found) {
      Schema columns = new Schema(found.getColumns().stream().map(AccessInput::fieldOf).toList());
      Field source = columns.field(columns.indexOf(part.column()));
      Converter converter = context.conversions().converter(source, part.field());
      ZoneId zone = context.conversions().timeZone().toZoneId();
      return row -> {
        Object stored = row.get(source.name());
        Object value =
            stored == null ? null : converter.convert(boxed(stored, source.type(), zone));
        return value instanceof String text ? part.field().format().trim().apply(text) : value;
      };
    }
  }

  private static Field fieldOf(Column column) {
    Type type =
        switch (column.getType()) {
          case BOOLEAN -> Type.BOOLEAN;
          case BYTE, INT, DOUBLE -> Type.NUMBER;
          case LONG, BIG_INT -> Type.INTEGER;
          case FLOAT, MONEY, NUMERIC -> Type.BIG_NUMBER;
          case SHORT_DATE_TIME -> Type.DATE;
          case EXT_DATE_TIME -> Type.TIMESTAMP;
          case BINARY, OLE -> Type.BINARY;
          default -> Type.STRING;
        };
    return Field.of(column.getName(), type);
  }

  /** A Byte of Access has no sign. */
  private static Object boxed(Object stored, Type type, ZoneId zone) {
    return switch (type) {
      case NUMBER ->
          stored instanceof Byte small
              ? (double) Byte.toUnsignedInt(small)
              : ((Number) stored).doubleValue();
      case INTEGER -> ((Number) stored).longValue();
      case BIG_NUMBER -> new BigDecimal(stored.toString());
      case DATE, TIMESTAMP -> ((LocalDateTime) stored).atZone(zone).toInstant();
      case STRING -> stored.toString();
      default -> stored;
    };
  }
}
