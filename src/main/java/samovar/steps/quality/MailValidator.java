package samovar.steps.quality;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Settings;

/**
 * Tells whether a text has the form of a mail address. No server is asked.
 *
 * @param verdicts the texts of the result, or null if it is a Boolean
 * @param reasonField the field for what is wrong, or empty for none
 */
public record MailValidator(
    String field, String resultField, @Nullable Verdicts verdicts, String reasonField)
    implements RowWise {
  private static final int TEXT_LENGTH = 100;

  // Commons Validator now takes other addresses than Kettle does: not all domains, and not just
  // ASCII.
  private static final String ATOM = "[!-~&&[^()<>@,;:'\\\\\".\\[\\]]]++";
  private static final String WORD =
      "(?:[!-~&&[^()<>@,;:\\\\\".\\[\\]]]++|\"[\\p{ASCII}&&[^\"]]*+\")";
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
  private static final String HOST =
      "(?:" + ATOM + "\\.)++[a-zA-Z]{2,}|\\[" + OCTET + "(?:\\." + OCTET + "){3}]";
  private static final Pattern ADDRESS =
      Pattern.compile("\\s*+" + WORD + "(?:\\." + WORD + ")*+@(?:" + HOST + ")\\s*+");

  /** The result for a valid address, and for any other. */
  public record Verdicts(String valid, String invalid) {}

  @Override
  public void prepare(StepContext context) {
    Settings.fieldName(resultField, "the result field", context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    if (verdicts != null && (verdicts.valid().isEmpty() || verdicts.invalid().isEmpty())) {
      throw new Failure("the result is a String, but one of its two texts is empty. Give both.");
    }
    String name = context.resolve(resultField);
    Field result = verdicts == null ? Field.of(name, Type.BOOLEAN) : textField(name);
    Object valid = verdicts == null ? true : context.resolve(verdicts.valid());
    Object invalid = verdicts == null ? false : context.resolve(verdicts.invalid());
    return TextVerdicts.operator(
        inputs.get(Operator.MAIN),
        field,
        List.of(result, textField(context.resolve(reasonField))),
        "MailValidator001",
        address -> {
          String reason = complaintAbout(address);
          return new @Nullable Object[] {reason == null ? valid : invalid, reason};
        },
        context);
  }

  /** Null for a valid address. */
  public static @Nullable String complaintAbout(String address) {
    if (address.isEmpty()) {
      return "Email address is empty!";
    }
    return ADDRESS.matcher(address).matches() ? null : "Malformed address " + address + "!";
  }

  private static Field textField(String name) {
    return Field.of(name, Type.STRING).withSize(TEXT_LENGTH, -1);
  }
}
