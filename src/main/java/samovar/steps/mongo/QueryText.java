package samovar.steps.mongo;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import samovar.data.Batch;
import samovar.data.convert.Printer;
import samovar.model.Context;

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
              int index = batch.schema().indexOf(field.group(1));
              Printer printer = context.conversions().printer(batch.schema().field(index));
              String text = requireNonNullElse(printer.print(batch.value(index, row)), "");
              return Matcher.quoteReplacement(piece.startsWith("?") ? text : escape(text));
            });
  }

  private static String escape(String text) {
    return text.replaceAll("[\"'\\\\]", "\\\\$0");
  }
}
