package samovar.talend.runtime.excel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import samovar.data.Failure;

/**
 * What tFileInputExcel reads of a workbook. Its sheets are one run of rows, to which the header,
 * the footer and the limit apply, unless they do to {@code eachSheet}.
 *
 * @param limit negative for none
 * @param firstColumn from 1, as is {@code lastColumn}, which is negative for all
 * @param skipsAbsentRows otherwise the rows that a sheet leaves out are empty ones
 */
public record SheetRange(
    List<Choice> sheets,
    int header,
    int footer,
    long limit,
    boolean eachSheet,
    int firstColumn,
    int lastColumn,
    boolean endsAtEmptyRow,
    boolean skipsAbsentRows) {

  /** A sheet's name or its position from 0, or a regular expression for names. */
  public record Choice(Object name, boolean isRegex) {
    public static final Choice ALL = new Choice("(?s).*", true);

    boolean matches(int index, String sheet) {
      if (name instanceof Integer position) {
        return position == index;
      }
      return isRegex ? sheet.matches(name.toString()) : sheet.equalsIgnoreCase(name.toString());
    }
  }

  /** The indexes of the chosen sheets, in the order of the choices. There must be one. */
  List<Integer> among(List<String> names, String file) {
    List<Integer> chosen = new ArrayList<>();
    for (Choice choice : sheets) {
      IntStream.range(0, names.size())
          .filter(index -> choice.matches(index, names.get(index)))
          .forEach(chosen::add);
    }
    if (chosen.isEmpty()) {
      throw new Failure(
          "%s has none of the sheets %s. It has %s."
              .formatted(file, sheets.stream().map(Choice::name).toList(), names));
    }
    return chosen;
  }

  /** How many cells of a row go to a schema of this size. */
  int width(int columns) {
    return lastColumn < 0 ? columns : Math.max(0, Math.min(columns, lastColumn - firstColumn + 1));
  }
}
