package samovar.talend.runtime.excel;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.apache.poi.ss.usermodel.DataFormatter;

/** Prints numbers and dates by the formats of their cells. For one thread. */
final class ShownNumbers {
  private final Locale locale;
  private final boolean isXls;
  private final DataFormatter formatter;
  private final Map<String, DoubleFunction<String>> printers = new HashMap<>();

  ShownNumbers(Locale locale, boolean isXls) {
    this.locale = locale;
    this.isXls = isXls;
    formatter = new DataFormatter(locale);
  }

  String print(double number, String format) {
    return printers.computeIfAbsent(format, this::printerOf).apply(number);
  }

  private DoubleFunction<String> printerOf(String format) {
    boolean isGeneral = format.equalsIgnoreCase("General") || format.equals("@");
    // Talend's reader of xls files rounds a half to the even digit, as DecimalFormat does.
    if (isXls && (isGeneral || format.matches("(#,)?#*0+(\\.0*#*)?%?"))) {
      return new DecimalFormat(isGeneral ? "#.###" : format, new DecimalFormatSymbols(locale))
          ::format;
    }
    // A long whole number would lose its digits to an exponent.
    return number ->
        formatter.formatRawCellContents(
            number, -1, isGeneral && number == Math.rint(number) ? "0" : format);
  }
}
