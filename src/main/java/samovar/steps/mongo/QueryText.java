package samovar.steps.mongo;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import samovar.data.Batch;
import samovar.model.Context;
import samovar.steps.InputField;

/** JSON in which {@code ?{name}} stands for a field. Within quotes, its value stays text. */
record QueryText(String template, Context context) {
  private static final Pattern FIELD = Pattern.compile("\\?\\{([^}]+)}");
  private static final Pattern QUOTED_OR_FIELD =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|" + FIELD);

  String fill(Batch batch, int row) {
    return QUOTED_OR_FIELD
        .matcher(template)
        .replaceAll(found -> Matcher.quoteReplacement(fill(found.group(), batch, row)));
  }

  private String fill(String piece, Batch batch, int row) {
    return FIELD
        .matcher(piece)
        .replaceAll(
            field -> {
              String text =
                  new InputField(field.group(1), batch.schema(), context.conversions())
                      .textOrEmpty(batch, row);
              return Matcher.quoteReplacement(piece.startsWith("?") ? text : escape(text));
            });
  }

  private static String escape(String text) {
    return text.replaceAll("[\"'\\\\]", "\\\\$0");
  }
}
