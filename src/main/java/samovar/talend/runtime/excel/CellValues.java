package samovar.talend.runtime.excel;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.jspecify.annotations.Nullable;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.data.convert.WallClock;
import samovar.files.excel.SheetRow;
import samovar.files.excel.SheetRow.Kind;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.RowParser;
import samovar.talend.row.ValueText;

/** Turns cells into the values of columns. As in Talend, all but dates go through their text. */
final class CellValues {
  private final RowParser parser;
  private final CellStyle style;
  private final @Nullable ShownNumbers shown;
  private final WallClock clock;

  /** By column, how a date becomes text. */
  private final List<DateMask> dateTexts = new ArrayList<>();

  CellValues(
      RowParser parser,
      CellStyle style,
      Map<String, String> datePatterns,
      Conversions conversions) {
    this.parser = parser;
    this.style = style;
    boolean showsFormats = style.isByEvents() || style == CellStyle.XLS;
    shown = showsFormats ? new ShownNumbers(conversions.locale(), style.isXls()) : null;
    DateMask byDefault =
        style.isXls()
            ? conversions.dateMask(Attribute.DEFAULT_PATTERN)
            : ValueText.javaDateMask(conversions);
    clock = new WallClock(conversions.timeZone());
    for (int column = 0; column < parser.size(); column++) {
      String pattern = datePatterns.get(parser.column(column).attribute().name());
      dateTexts.add(pattern == null ? byDefault : conversions.dateMask(pattern));
    }
  }

  static boolean isEmpty(SheetRow row, int cell) {
    return row.kind(cell) == Kind.EMPTY
        || (row.kind(cell) == Kind.TEXT && row.text(cell).isEmpty());
  }

  /** The value as a batch has it. Throws {@link Failure} for a bad one. */
  @Nullable Object of(SheetRow row, int cell) {
    JavaType type = parser.column(cell).attribute().type();
    if (type == JavaType.DATE && row.kind(cell) == Kind.DATE && !style.isByEvents()) {
      return Instant.ofEpochMilli(clock.toInstant(row.wallTime(cell)));
    }
    String text = textOf(row, cell, type);
    Object value = parser.parse(cell, text.isEmpty() ? null : text);
    // Trimming may have left nothing.
    return type.toBatchValue("".equals(value) ? parser.parse(cell, null) : value);
  }

  private String textOf(SheetRow row, int cell, JavaType type) {
    return switch (row.kind(cell)) {
      case EMPTY -> "";
      case TEXT -> row.text(cell);
      case BOOLEAN -> {
        String truth = String.valueOf(row.truth(cell));
        yield style.isByEvents() ? truth.toUpperCase(Locale.ROOT) : truth;
      }
      case DATE -> dateText(row, cell, type);
      case NUMBER -> shownText(row, cell).orElseGet(() -> numberText(row, cell, type));
    };
  }

  private String dateText(SheetRow row, int cell, JavaType type) {
    long millis = clock.toInstant(row.wallTime(cell));
    return type == JavaType.DATE
        ? parser.column(cell).dateMask().print(millis)
        : shownText(row, cell).orElseGet(() -> dateTexts.get(cell).print(millis));
  }

  private Optional<String> shownText(SheetRow row, int cell) {
    String format = row.format(cell);
    return shown == null || format == null
        ? Optional.empty()
        : Optional.of(shown.print(row.serial(cell), format));
  }

  /** A formula's result has the 15 digits that Excel shows. */
  private String numberText(SheetRow row, int cell, JavaType type) {
    double number = row.number(cell);
    if (number == Math.rint(number) && Math.abs(number) < 1e15) {
      return Long.toString((long) number);
    }
    String text =
        row.isComputed(cell)
            ? NumberToTextConverter.toText(number)
            : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    return type.inBatch().isNumeric()
        ? text.replace(".", parser.column(cell).symbols().decimal())
        : text;
  }
}
