package samovar.steps.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Passwords;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.net.Pair;
import samovar.net.Timeouts;
import samovar.net.http.Body;
import samovar.net.http.Call;
import samovar.net.http.Reply;
import samovar.net.http.Route;
import samovar.net.http.Url;

/**
 * Calls version 3 of CiviCRM's REST API for each row. Texts may hold variables.
 *
 * @param values the names in CiviCRM, each with the field that gives its value
 * @param resultField if not empty, it takes the reply, whether or not that tells of an error
 */
public record CiviCrmOutput(
    String url,
    String apiPassword,
    String sitePassword,
    String entity,
    String action,
    List<Pair> values,
    boolean debugs,
    String resultField)
    implements Step {

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    String result = context.resolve(resultField);
    List<Pair> head =
        List.of(
            new Pair("api_key", Passwords.reveal(apiPassword, context)),
            new Pair("key", Passwords.reveal(sitePassword, context)),
            new Pair("json", "1"),
            new Pair("debug", debugs ? "1" : "0"),
            new Pair("version", "3"),
            new Pair("entity", context.resolve(entity)),
            new Pair("action", action));
    return new RemoteRows(
        result.isEmpty() ? input : input.plus(Field.of(result, Type.STRING)),
        new RowTexts(input, context).withValuesOf(values),
        "CiviCRM001",
        context,
        row -> {
          String reply = post(formOf(head, row, context), context);
          if (result.isEmpty()) {
            requireSuccess(reply, context);
            return new Object[0];
          }
          return new Object[] {reply};
        });
  }

  /** Without an id, CiviCRM makes a new record. Any other empty value clears its field. */
  private List<Pair> formOf(List<Pair> head, RowTexts.Values row, StepContext context) {
    List<Pair> form = new ArrayList<>(head);
    for (Pair pair : values) {
      Object value = row.value(pair.text());
      String text =
          value instanceof Instant time
              ? context.conversions().dateMask("yyyy-MM-dd HH:mm:ss").print(time.toEpochMilli())
              : Objects.toString(value, "");
      if (!text.isEmpty() || !pair.name().equalsIgnoreCase("id")) {
        form.add(new Pair(pair.name(), text));
      }
    }
    return form;
  }

  private String post(List<Pair> form, StepContext context) {
    Call call =
        new Call("POST", Url.of(context.resolve(url)), Route.direct(Timeouts.standard(context)));
    try (Reply reply = call.body(Body.form(Body.FORM, form, UTF_8)).send(context)) {
      if (!reply.isSuccess()) {
        throw reply.refusal();
      }
      return reply.text(UTF_8);
    }
  }

  /** Nobody else would see that the record was not written. */
  private static void requireSuccess(String reply, StepContext context) {
    if (!reply.matches("(?s).*?\"is_error\"\\s*:\\s*0.*")) {
      context.guard().trip(new Failure("CiviCRM did not take the row: " + BadValue.quote(reply)));
    }
  }
}
