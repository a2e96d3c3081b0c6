package samovar.talend.runtime.excel;

/** How the cells of a workbook become text. Talend has a reader for each. */
public enum CellStyle {
  /** An xlsx file in user mode: a number is its value. */
  VALUES,
  /** An xlsx file in event mode: a cell is what its format shows. */
  EVENTS,
  /** The same, and a text is followed by its phonetic reading. */
  EVENTS_WITH_READINGS,
  /** An xls file: a cell is what its format shows, and without one has up to three decimals. */
  XLS,
  /** An xls file with "read real values". */
  XLS_VALUES;

  public boolean isByEvents() {
    return this == EVENTS || this == EVENTS_WITH_READINGS;
  }

  public boolean isXls() {
    return this == XLS || this == XLS_VALUES;
  }
}
