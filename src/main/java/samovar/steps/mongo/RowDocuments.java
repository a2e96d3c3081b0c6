package samovar.steps.mongo;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.BsonNull;
import org.bson.BsonValue;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.convert.Printer;
import samovar.model.Context;

/** Makes documents from rows. Each is null for a row that has no value for it. */
final class RowDocuments {
  /** An empty {@code path} stands for JSON that is the whole document. */
  private record Slot(
      Placement settings, int index, Printer printer, String path, DocumentPath place) {}

  private final List<Slot> slots = new ArrayList<>();
  private final Context context;

  RowDocuments(List<Placement> placements, boolean modifies, Schema input, Context context) {
    this.context = context;
    for (Placement placement : placements) {
      String field = context.resolve(placement.field());
      String path = context.variables().resolveNames(placement.path());
      if (placement.addsName()) {
        path = path.isEmpty() ? field : path + "." + field;
      }
      if (path.isEmpty() && !placement.isJson()) {
        throw new Failure("the field '" + field + "' has no path. Give one, or use its name.");
      }
      int index = input.indexOf(field);
      Printer printer = context.conversions().printer(input.field(index));
      DocumentPath place = modifies ? placeInUpdate(placement, path) : placeOf(placement, path);
      slots.add(new Slot(placement, index, printer, path, place));
    }
  }

  @Nullable BsonDocument whole(Batch batch, int row) {
    BsonDocument document = new BsonDocument();
    boolean hasValue = false;
    for (Slot slot : slots) {
      BsonValue value = valueOf(slot, batch, row);
      hasValue |= value != null;
      if (!slot.path.isEmpty()) {
        slot.place.put(document, value);
      } else if (!slot.settings.isKey()) {
        return value == null || value.isNull() ? null : Bson.documentOf(value);
      }
    }
    return hasValue ? document : null;
  }

  @Nullable BsonDocument filter(Batch batch, int row) {
    BsonDocument filter = new BsonDocument();
    for (Slot slot : slots) {
      BsonValue value = slot.settings.isKey() ? valueOf(slot, batch, row) : null;
      if (value != null && slot.path.isEmpty()) {
        return Bson.documentOf(value);
      } else if (value != null) {
        filter.put(slot.path.replace('[', '.').replace("]", ""), value);
      }
    }
    return filter.isEmpty() ? null : filter;
  }

  /** The operators that are not {@code skipped}. */
  @Nullable BsonDocument update(Batch batch, int row, Placement.@Nullable When skipped) {
    BsonDocument update = new BsonDocument();
    for (Slot slot : slots) {
      Placement settings = slot.settings;
      if (!settings.isKey() && !settings.operator().isEmpty() && settings.when() != skipped) {
        BsonValue value = valueOf(slot, batch, row);
        if (value != null) {
          slot.place.put(update, value);
        }
      }
    }
    return update.isEmpty() ? null : update;
  }

  /** The name of a field is one part, even with dots in it. */
  private DocumentPath placeOf(Placement placement, String path) {
    if (!placement.addsName()) {
      return DocumentPath.of(path);
    }
    List<Object> parts =
        new ArrayList<>(
            DocumentPath.of(context.variables().resolveNames(placement.path())).parts());
    parts.add(context.resolve(placement.field()));
    return new DocumentPath(parts);
  }

  /**
   * Up to its first index, a path is one key. What follows is the array to set, or item to push.
   */
  private DocumentPath placeInUpdate(Placement placement, String path) {
    String operator = context.resolve(placement.operator());
    int index = path.indexOf('[');
    if (index < 0 || path.contains("$[]") || !Set.of("$set", "$push").contains(operator)) {
      return DocumentPath.of("").under(operator, path);
    }
    String rest = path.substring(operator.equals("$set") ? index : path.indexOf(']') + 1);
    return DocumentPath.of(rest).under(operator, path.substring(0, index));
  }

  private static @Nullable BsonValue valueOf(Slot slot, Batch batch, int row) {
    Column column = batch.column(slot.index);
    if (column.isNullOrEmpty(row)) {
      return slot.settings.writesNull() ? BsonNull.VALUE : null;
    }
    Object value = requireNonNull(column.get(row));
    if (value instanceof BigDecimal || value instanceof InetAddress) {
      return Bson.of(requireNonNull(slot.printer.print(value)));
    }
    return slot.settings.isJson() && value instanceof String json
        ? Bson.parse(json)
        : Bson.of(value);
  }
}
