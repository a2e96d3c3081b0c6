package samovar.steps.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.json.JsonText;
import samovar.model.StepContext;
import samovar.net.Pair;
import samovar.net.http.Call;
import samovar.net.http.Reply;

/** The fields that a reply is put into. Those without a name are left out. */
public record ReplyFields(String body, String status, String millis, String headers) {

  /** Checks a reply, and gives the encoding for content that names none. */
  interface Inspector {
    Charset inspect(Reply reply);
  }

  /** What Kettle's steps on Apache's client do: 401 is an error, and the default is Latin-1. */
  static Inspector withDefault(@Nullable Charset encoding) {
    return reply -> {
      if (reply.status() == 401) {
        throw reply.refusal();
      }
      boolean isJson = reply.type().toLowerCase(Locale.ROOT).contains("json");
      return requireNonNullElse(encoding, isJson ? UTF_8 : ISO_8859_1);
    };
  }

  Schema after(Schema input, StepContext context) {
    return input.plus(
        Stream.of(
                Field.of(body, Type.STRING),
                Field.of(status, Type.INTEGER),
                Field.of(millis, Type.INTEGER),
                Field.of(headers, Type.STRING))
            .filter(field -> !field.name().isEmpty())
            .map(field -> field.withName(context.resolve(field.name())))
            .toList());
  }

  /** Sends the call, and gives the values of the fields. */
  Object[] fill(Call call, Inspector inspector, StepContext context) {
    long start = System.nanoTime();
    try (Reply reply = call.send(context)) {
      long elapsed = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      Charset encoding = inspector.inspect(reply);
      List<Object> values = new ArrayList<>();
      if (body.isEmpty()) {
        reply.skipContent();
      } else {
        values.add(reply.text(encoding));
      }
      if (!status.isEmpty()) {
        values.add((long) reply.status());
      }
      if (!millis.isEmpty()) {
        values.add(elapsed);
      }
      if (!headers.isEmpty()) {
        values.add(json(reply.headers()));
      }
      return values.toArray();
    }
  }

  /** An object in Kettle's order, which is a HashMap's, with an array for a repeated header. */
  private static String json(List<Pair> headers) {
    Map<String, List<String>> byName = new HashMap<>();
    for (Pair header : headers) {
      byName.putIfAbsent(header.name(), new ArrayList<>());
      requireNonNull(byName.get(header.name())).add(JsonText.quote(header.text()));
    }
    StringJoiner json = new StringJoiner(",", "{", "}");
    byName.forEach(
        (name, values) -> {
          String all = String.join(",", values);
          json.add(JsonText.quote(name) + ":" + (values.size() == 1 ? all : "[" + all + "]"));
        });
    return json.toString();
  }
}
