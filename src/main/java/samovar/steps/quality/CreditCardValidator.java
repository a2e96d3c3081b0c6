package samovar.steps.quality;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.function.Texts;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Settings;

/**
 * Tells whether a card number has the right check digit. The fields for the brand of a valid number
 * and for what is wrong with another are left out if they have no name.
 *
 * @param onlyDigits whether all other characters are dropped first
 */
public record CreditCardValidator(
    String field, boolean onlyDigits, String resultField, String brandField, String reasonField)
    implements RowWise {
  private static final String NOT_FOR = "Not a valid number for ";

  /**
   * The first brand that has a number's prefix decides. Names and complaints are spelt as in
   * Kettle's rows.
   */
  private static final List<Brand> BRANDS =
      List.of(
          new Brand("Switch", "4903 4905 4911 4936 6333 6759", NOT_FOR + "SWITCH", 16, 18, 19),
          new Brand("Laser", "6304 6706 6771 6709", "Not a valid LASER", 16, 17, 18, 19),
          new Brand("Visa", "4", NOT_FOR + "Visa.", 13, 16),
          new Brand("Mastercard", "51 52 53 54 55", NOT_FOR + "Mastercard.", 16),
          new Brand("American Express", "34 37", NOT_FOR + "American Express.", 15),
          new Brand("En Route", "2014 2149", NOT_FOR + "En Route.", 15),
          new Brand(
              "Diner's CLub/Carte Blanche",
              "36 38 300 301 302 303 304 305",
              NOT_FOR + "Diners CLub/Carte Blanche.",
              14),
          new Brand("Discover", "6011", NOT_FOR + "Discover", 16),
          new Brand("JCB1", "3", NOT_FOR + "JCB1", 16),
          new Brand("JCB2", "2131 1800", NOT_FOR + "JCB2", 15),
          new Brand("BankCard", "5610", NOT_FOR + "BankCard", 16),
          new Brand(
              "Maestro",
              "5018 5020 5038 6761 6763",
              NOT_FOR + "MAESTRO",
              12,
              13,
              14,
              15,
              16,
              17,
              18,
              19),
          new Brand("Solo", "6334 6767", NOT_FOR + "SOLO", 16, 18, 19),
          new Brand("Airplus", "192 122", "Not a valid AIRPLUS"),
          new Brand("Voyager", "8699", "Not a valid VOYAGER", 15));

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern DIGITS_AND_GAPS = Pattern.compile("[\\d\\s.-]+");

  /** A brand without lengths has any. */
  private record Brand(
      String name, List<String> prefixes, String complaint, List<Integer> lengths) {
    Brand(String name, String prefixes, String complaint, Integer... lengths) {
      this(name, List.of(prefixes.split(" ")), complaint, List.of(lengths));
    }
  }

  @Override
  public void prepare(StepContext context) {
    Settings.fieldName(resultField, "the result field", context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Field> findings =
        List.of(
            Field.of(context.resolve(resultField), Type.BOOLEAN),
            Field.of(context.resolve(brandField), Type.STRING),
            Field.of(context.resolve(reasonField), Type.STRING));
    return TextVerdicts.operator(
        inputs.get(Operator.MAIN),
        field,
        findings,
        "CreditCardValidator001",
        text -> judge(onlyDigits ? Texts.digits(text) : text),
        context);
  }

  private static @Nullable Object[] judge(String number) {
    if (number.isEmpty()) {
      return invalid("Card number cannot be blank!");
    }
    boolean isPlain = DIGITS.matcher(number).matches();
    if (!isPlain && !DIGITS_AND_GAPS.matcher(number).matches()) {
      return invalid("Credit card number can only contain numbers");
    }
    Brand brand = isPlain ? brandOf(number) : null;
    if (isPlain && hasCheckDigit(number)) {
      return new @Nullable Object[] {true, brand == null ? null : brand.name(), null};
    }
    return invalid(brand == null ? "This card is not valid!" : brand.complaint());
  }

  private static @Nullable Object[] invalid(String reason) {
    return new @Nullable Object[] {false, null, reason};
  }

  private static @Nullable Brand brandOf(String number) {
    for (Brand brand : BRANDS) {
      for (String prefix : brand.prefixes()) {
        if (number.startsWith(prefix)) {
          return brand.lengths().isEmpty() || brand.lengths().contains(number.length())
              ? brand
              : null;
        }
      }
    }
    return null;
  }

  /** Luhn's test. */
  private static boolean hasCheckDigit(String digits) {
    int sum = 0;
    for (int fromEnd = 0; fromEnd < digits.length(); fromEnd++) {
      int weighted = (digits.charAt(digits.length() - 1 - fromEnd) - '0') * (1 + fromEnd % 2);
      sum += weighted / 10 + weighted % 10;
    }
    return sum % 10 == 0;
  }
}
