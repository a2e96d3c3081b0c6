package samovar.kettle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Type;
import samovar.files.FileField;
import samovar.files.text.LineLayout;
import samovar.model.Step;
import samovar.steps.input.ErrorPolicy;
import samovar.steps.input.FixedInput;
import samovar.steps.input.TextFileInput;

/** Translates Text file input, in both its types, and Fixed file input. */
final class TextInputSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "TextFileInput", (step, file) -> textFileInput(step, false),
          "OldTextFileInput", (step, file) -> textFileInput(step, true),
          "FixedInput", TextInputSteps::fixedInput);

  private static final String BASE64 = "Base64: ";

  private TextInputSteps() {}

  private static Step textFileInput(Tag step, boolean legacy) {
    ErrorPolicy errors = FileTags.errorPolicy(step);
    return new TextFileInput(
        FileTags.selection(step),
        TextFileSteps.compression(
            step.text("file/compression", step.flag("file/zipped") ? "Zip" : "None")),
        step.text("encoding"),
        columns(step, legacy),
        layout(step),
        step.map("fields/field", field -> textField(field, step)),
        errors,
        new TextFileInput.BadFiles(
            errors.ignores() && step.flag("skip_bad_files"),
            step.text("file_error_field"),
            step.text("file_error_message_field")),
        new TextFileInput.ExtraFields(
            errors.ignores() ? step.text("error_count_field") : "",
            errors.ignores() ? step.text("error_fields_field") : "",
            errors.ignores() ? step.text("error_text_field") : "",
            step.textIf("include", "include_field"),
            step.textIf("rownum", "rownum_field"),
            step.flag("rownumByFile"),
            FileTags.fields(step).stream()
                .map(field -> legacy ? field : sizeAsText(field))
                .toList()),
        legacy);
  }

  private static TextFileInput.Columns columns(Tag step, boolean legacy) {
    if (step.text("file/type", "CSV").equalsIgnoreCase("CSV")) {
      return new TextFileInput.Delimited(
          step.text("separator"), step.text("enclosure"), step.text("escapechar"));
    }
    boolean bytes = !step.text("length", "Characters").equalsIgnoreCase("Characters");
    return new TextFileInput.Fixed(bytes && !legacy && !step.text("encoding").isEmpty());
  }

  private static LineLayout layout(Tag step) {
    return new LineLayout(
        count(step, "header", "nr_headerlines", 1),
        count(step, "footer", "nr_footerlines", 0),
        count(step, "line_wrapped", "nr_wraps", 0),
        count(step, "layout_paged", "nr_lines_per_page", 1),
        count(step, "layout_paged", "nr_lines_doc_header", 0),
        !step.flag("noempty", true),
        step.text("filter").isEmpty()
            ? step.map("filters/filter", TextInputSteps::filter)
            : List.of(filter(step)),
        Math.max(0, step.integer("limit", 0)));
  }

  /** A number of lines that only counts while its flag is on. */
  private static int count(Tag step, String flag, String number, int least) {
    return step.flag(flag) ? Math.max(least, step.integer(number, 1)) : 0;
  }

  private static LineLayout.Filter filter(Tag tag) {
    String text = tag.text("filter_string");
    return new LineLayout.Filter(
        text.startsWith(BASE64)
            ? new String(Base64.getMimeDecoder().decode(text.substring(BASE64.length())), UTF_8)
            : text,
        tag.integer("filter_position", -1),
        tag.flag("filter_is_positive"),
        tag.flag("filter_is_last_line"));
  }

  private static TextFileInput.TextField textField(Tag tag, Tag step) {
    Field field = FileTags.field(tag);
    Format format =
        field
            .format()
            .withCalendar(step.text("date_format_locale"), "")
            .withLeniency(!step.text("date_format_lenient").equalsIgnoreCase("N"), false);
    return new TextFileInput.TextField(
        field.withFormat(format),
        tag.integer("position", -1),
        tag.text("nullif"),
        tag.text("ifnull"),
        tag.flag("repeat"));
  }

  private static FileField sizeAsText(FileField extra) {
    return extra.property() == FileField.Property.SIZE
        ? new FileField(
            Field.of(extra.field().name(), Type.STRING).withSize(9, -1), extra.property())
        : extra;
  }

  private static Step fixedInput(Tag step, KettleFile file) {
    int breakWidth =
        switch (step.text("file_type").toUpperCase(Locale.ROOT)) {
          case "UNIX" -> 1;
          case "DOS" -> 2;
          default -> 0;
        };
    return new FixedInput(
        step.text("filename"),
        step.text("encoding"),
        step.text("line_width"),
        step.flag("line_feed"),
        step.flag("line_feed") ? breakWidth : 0,
        step.flag("header"),
        step.flag("lazy_conversion"),
        step.flag("parallel"),
        step.flag("add_to_result_filenames"),
        step.map(
            "fields/field",
            tag -> new FixedInput.FixedField(CommonTags.field(tag), tag.integer("width", -1))));
  }
}
