package samovar.net.mail;

import jakarta.mail.Flags;
import jakarta.mail.Message;
import jakarta.mail.search.AndTerm;
import jakarta.mail.search.BodyTerm;
import jakarta.mail.search.ComparisonTerm;
import jakarta.mail.search.FlagTerm;
import jakarta.mail.search.FromStringTerm;
import jakarta.mail.search.NotTerm;
import jakarta.mail.search.ReceivedDateTerm;
import jakarta.mail.search.RecipientStringTerm;
import jakarta.mail.search.SearchTerm;
import jakarta.mail.search.SubjectTerm;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Type;
import samovar.model.Context;

/** The mails that meet all conditions. */
public record MailSearch(List<Condition> conditions) {
  /** What is tested. The first four look for a text, and the next four take dates. */
  public enum Test {
    SENDER,
    RECIPIENT,
    SUBJECT,
    BODY,
    EQUAL,
    SMALLER,
    GREATER,
    BETWEEN,
    NEW,
    READ,
    FLAGGED,
    DRAFT,
    ANSWERED
  }

  /** The values may hold variables. A search for an empty text is left out. */
  public record Condition(Test test, String value, String secondValue, boolean isNegated) {}

  @Nullable SearchTerm term(Context context) {
    List<SearchTerm> terms = new ArrayList<>();
    for (Condition condition : conditions) {
      String value = context.resolve(condition.value());
      if (!value.isEmpty() || condition.test().compareTo(Test.BODY) > 0) {
        SearchTerm term = termOf(condition, value, context);
        terms.add(condition.isNegated() ? new NotTerm(term) : term);
      }
    }
    return terms.isEmpty() ? null : new AndTerm(terms.toArray(SearchTerm[]::new));
  }

  private static SearchTerm termOf(Condition condition, String value, Context context) {
    return switch (condition.test()) {
      case SENDER -> new FromStringTerm(value);
      case RECIPIENT -> new RecipientStringTerm(Message.RecipientType.TO, value);
      case SUBJECT -> new SubjectTerm(value);
      case BODY -> new BodyTerm(value);
      case EQUAL -> received(ComparisonTerm.EQ, value, context);
      case SMALLER -> received(ComparisonTerm.LT, value, context);
      case GREATER -> received(ComparisonTerm.GT, value, context);
      case BETWEEN ->
          new AndTerm(
              received(ComparisonTerm.GT, value, context),
              received(ComparisonTerm.LT, context.resolve(condition.secondValue()), context));
      case NEW -> has(Flags.Flag.RECENT);
      case READ -> has(Flags.Flag.SEEN);
      case FLAGGED -> has(Flags.Flag.FLAGGED);
      case DRAFT -> has(Flags.Flag.DRAFT);
      case ANSWERED -> has(Flags.Flag.ANSWERED);
    };
  }

  private static SearchTerm has(Flags.Flag flag) {
    return new FlagTerm(new Flags(flag), true);
  }

  private static SearchTerm received(int comparison, String text, Context context) {
    Field field = Field.of("the date of receipt", Type.DATE).withMask("yyyy-MM-dd HH:mm:ss");
    if (!(context.conversions().parser(field).convert(text) instanceof Instant time)) {
      throw new Failure("the date of receipt to search by is blank");
    }
    return new ReceivedDateTerm(comparison, Date.from(time));
  }
}
