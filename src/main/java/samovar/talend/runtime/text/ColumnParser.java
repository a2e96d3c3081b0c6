package samovar.talend.runtime.text;

import java.math.BigDecimal;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.DoubleColumn;
import samovar.data.Failure;
import samovar.data.LongColumn;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.DateMask;
import samovar.data.convert.PlainDecimals;
import samovar.talend.row.DateText;
import samovar.talend.row.JavaType;
import samovar.talend.row.RowParser;
import samovar.talend.row.ValueText;

/**
 * Parses plain numbers and dates straight from bytes, and leaves the rest to a {@link RowParser}.
 */
final class ColumnParser {
  private static final PlainDecimals PLAIN = new PlainDecimals('.', ',', false);

  /** A decimal of at most this many characters rounds to the same float by way of a double. */
  private static final int EXACT_IN_FLOAT = 7;

  private final RowParser parser;
  private final int index;
  private final ValueText column;
  private final JavaType type;
  private final BiConsumer<Integer, String> badRows;

  ColumnParser(RowParser parser, int index, BiConsumer<Integer, String> badRows) {
    this.parser = parser;
    this.index = index;
    this.badRows = badRows;
    column = parser.column(index);
    type = column.attribute().type();
  }

  Column parse(TextColumn cells) {
    if (type == JavaType.STRING && parser.leavesAsItIs(index)) {
      return cells;
    }
    boolean plain = column.symbols().areJavas();
    return switch (type) {
      case INTEGER -> plain ? parseWhole(cells, Integer.MAX_VALUE) : parseEach(cells);
      case LONG -> plain ? parseWhole(cells, Long.MAX_VALUE) : parseEach(cells);
      case FLOAT -> plain ? parseFloating(cells, EXACT_IN_FLOAT) : parseEach(cells);
      case DOUBLE -> plain ? parseFloating(cells, Integer.MAX_VALUE) : parseEach(cells);
      case BIG_DECIMAL -> plain ? parseDecimals(cells) : parseEach(cells);
      case DATE -> parseDates(cells);
      default -> parseEach(cells);
    };
  }

  private Column parseWhole(TextColumn cells, long largest) {
    LongColumn.Builder values = new LongColumn.Builder(Type.INTEGER, cells.size());
    for (int row = 0; row < cells.size(); row++) {
      long value = PLAIN.parseLong(cells.bytes(), cells.start(row), cells.length(row));
      if (value != PlainDecimals.NOT_PLAIN
          && Math.abs(value) <= largest
          && cells.bytes()[cells.start(row) + cells.length(row) - 1] != '.') {
        values.addLong(value);
      } else {
        values.add(parseOne(cells, row));
      }
    }
    return values.build();
  }

  private Column parseFloating(TextColumn cells, int longest) {
    DoubleColumn.Builder values = new DoubleColumn.Builder(cells.size());
    for (int row = 0; row < cells.size(); row++) {
      double value = PLAIN.parseDouble(cells.bytes(), cells.start(row), cells.length(row));
      if (!Double.isNaN(value) && cells.length(row) <= longest) {
        values.addDouble(value);
      } else {
        values.add(parseOne(cells, row));
      }
    }
    return values.build();
  }

  private Column parseDecimals(TextColumn cells) {
    ColumnBuilder values = ColumnBuilder.of(Type.BIG_NUMBER, cells.size());
    for (int row = 0; row < cells.size(); row++) {
      BigDecimal value = PLAIN.parseDecimal(cells.bytes(), cells.start(row), cells.length(row));
      values.add(value != null ? value : parseOne(cells, row));
    }
    return values.build();
  }

  private Column parseDates(TextColumn cells) {
    DateMask mask = column.dateMask();
    boolean takesAnyLength = !DateText.isReadByPosition(mask);
    LongColumn.Builder values = new LongColumn.Builder(Type.DATE, cells.size());
    for (int row = 0; row < cells.size(); row++) {
      long millis = mask.parsePlain(cells.bytes(), cells.start(row), cells.length(row));
      if (millis != DateMask.NOT_PLAIN
          && (takesAnyLength || cells.length(row) == mask.pattern().length())) {
        values.addLong(millis);
      } else {
        values.add(parseOne(cells, row));
      }
    }
    return values.build();
  }

  private Column parseEach(TextColumn cells) {
    ColumnBuilder values = ColumnBuilder.of(type.inBatch(), cells.size());
    for (int row = 0; row < cells.size(); row++) {
      values.add(parseOne(cells, row));
    }
    return values.build();
  }

  private @Nullable Object parseOne(TextColumn cells, int row) {
    try {
      return type.toBatchValue(parser.parse(index, cells.get(row)));
    } catch (Failure problem) {
      badRows.accept(row, String.valueOf(problem.getMessage()));
      return null;
    }
  }
}
