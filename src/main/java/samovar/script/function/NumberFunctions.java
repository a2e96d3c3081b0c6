package samovar.script.function;

import static samovar.script.function.Library.defined;
import static samovar.script.function.Library.orNaN;
import static samovar.script.function.Library.orNull;

import java.text.ParsePosition;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.Trim;

/** The functions of numbers. */
final class NumberFunctions {
  private final Formats formats;

  NumberFunctions(Formats formats) {
    this.formats = formats;
  }

  void addTo(Library library) {
    library.add("abs", 1, 1, orNaN(given -> Math.abs(given.number(0))));
    library.add("ceil", 1, 1, orNaN(given -> Math.ceil(given.number(0))));
    library.add("floor", 1, 1, orNaN(given -> Math.floor(given.number(0))));
    library.add("trunc", 1, 1, orNull(given -> Math.floor(given.number(0))));
    library.add("isNum", 1, 1, orNull(given -> !Double.isNaN(given.number(0))));
    library.add("num2str", 1, 3, defined(orNull(this::print)));
    library.add("str2num", 1, 3, orNaN(this::parse));
    library.add("LuhnCheck", 1, 1, given -> passesLuhnCheck(given.text(0)));
  }

  private String print(Arguments given) {
    if (Double.isNaN(given.number(0))) {
      throw new Failure(BadValue.quote(given.text(0)) + " is no number");
    }
    return formats.forNumbers(given).print(given.number(0));
  }

  /** Stops at the first character that does not fit. */
  private @Nullable Double parse(Arguments given) {
    String text = given.size() == 1 ? Trim.LEFT.apply(given.text(0)) : given.text(0);
    if (given.size() == 2 && text.equals("null")) {
      return null;
    }
    Number number = formats.forNumbers(given).parse(text, new ParsePosition(0), /* exact= */ false);
    if (number == null) {
      throw new Failure(BadValue.quote(text) + " is no number");
    }
    return number.doubleValue();
  }

  private static boolean passesLuhnCheck(String digits) {
    int sum = 0;
    for (int place = 0; place < digits.length(); place++) {
      int digit = Character.digit(digits.charAt(digits.length() - 1 - place), 10);
      if (digit < 0) {
        return false;
      }
      int weighted = place % 2 == 0 ? digit : 2 * digit;
      sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0;
  }
}
