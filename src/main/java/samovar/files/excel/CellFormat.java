package samovar.files.excel;

import org.jspecify.annotations.Nullable;

/** How a cell's style shows numbers. Only that tells a date from a number. */
record CellFormat(@Nullable String pattern, boolean isForDates) {
  static final CellFormat NONE = new CellFormat(null, false);

  /** Excel has no date for a negative number. */
  boolean makesDateOf(double number) {
    return isForDates && number >= 0;
  }
}
