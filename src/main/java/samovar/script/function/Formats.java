package samovar.script.function;

import java.text.DateFormat;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.data.convert.NumberMask;

/** The formats that arguments ask for: after the value, a mask, a language and a time zone. */
final class Formats {
  private record Wanted(@Nullable String mask, Locale locale, @Nullable String zone) {}

  private final Conversions conversions;
  private final Function<Wanted, NumberMask> numbers = Library.remembering(Formats::numberMask);
  private final Function<Wanted, DateMask> dates = Library.remembering(this::dateMask);

  /** Spares the usual call, with a mask alone, the making and hashing of a key. */
  private final Function<String, DateMask> datesByMask;

  Formats(Conversions conversions) {
    this.conversions = conversions;
    datesByMask =
        Library.remembering(mask -> dateMask(new Wanted(mask, conversions.locale(), null)));
  }

  NumberMask forNumbers(Arguments arguments) {
    return numbers.apply(wanted(arguments));
  }

  DateMask forDates(Arguments arguments) {
    return arguments.size() == 2
        ? datesByMask.apply(arguments.text(1))
        : dates.apply(wanted(arguments));
  }

  private Wanted wanted(Arguments arguments) {
    return new Wanted(
        arguments.size() > 1 ? arguments.text(1) : null,
        arguments.size() > 2 ? language(arguments.code(2)) : conversions.locale(),
        arguments.size() > 3 ? arguments.text(3) : null);
  }

  private static Locale language(String code) {
    if (code.length() != 2) {
      throw new Failure(BadValue.quote(code) + " is no language. Give its two letters, as in de.");
    }
    return Locale.forLanguageTag(code);
  }

  private static NumberMask numberMask(Wanted wanted) {
    String mask = wanted.mask();
    return mask == null
        ? new NumberMask("", (DecimalFormat) NumberFormat.getInstance(wanted.locale()))
        : new NumberMask(
            mask, new DecimalFormat(mask, DecimalFormatSymbols.getInstance(wanted.locale())));
  }

  private DateMask dateMask(Wanted wanted) {
    return new DateMask(
        wanted.mask() == null ? shortMask(wanted.locale()) : wanted.mask(),
        wanted.locale(),
        wanted.zone() == null ? conversions.timeZone() : TimeZone.getTimeZone(wanted.zone()),
        /* lenient= */ true);
  }

  private static String shortMask(Locale locale) {
    DateFormat format = DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale);
    return ((SimpleDateFormat) format).toPattern();
  }
}
