package samovar.steps.field;

import java.math.BigDecimal;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.model.Operator;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Constant;
import samovar.steps.ConstantRows;

/** Adds fields that have the same value in every row. */
public record AddConstants(List<Constant> constants) implements RowWise {
  @Override
  public void prepare(StepContext context) {
    values(context.conversions());
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Field> fields = constants.stream().map(constant -> added(constant.field())).toList();
    return new ConstantRows(fields, values(context.conversions()))
        .appendedTo(inputs.get(Operator.MAIN));
  }

  /** The symbols serve to read the value, and later steps do not print by them. */
  private static Field added(Field field) {
    Type type = field.type() == Type.NONE ? Type.STRING : field.type();
    return field.withType(type).withFormat(Format.initial(type).withMask(field.format().mask()));
  }

  private List<@Nullable Object> values(Conversions conversions) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Constant constant : constants) {
      values.add(constant.value(text -> parse(constant.field(), text, conversions)));
    }
    return values;
  }

  /** This step has rules of its own: only a Number and a Date heed the mask, and leniently. */
  private static @Nullable Object parse(Field field, String text, Conversions conversions) {
    Format lenient = field.format().withLeniency(true, true);
    try {
      return switch (field.type()) {
        case STRING -> text;
        case INTEGER -> Long.parseLong(text);
        case BIG_NUMBER -> new BigDecimal(text);
        case BOOLEAN -> text.equalsIgnoreCase("Y") || text.equalsIgnoreCase("true");
        case NUMBER -> conversions.parser(field.withFormat(lenient)).convert(text);
        case DATE ->
            conversions
                .parser(field.withFormat(dated(lenient, conversions.locale())))
                .convert(text);
        case TIMESTAMP, BINARY, INTERNET_ADDRESS -> conversions.parser(field).convert(text);
        case NONE -> throw new BadValue(field.name(), "it has no type. Choose one.");
      };
    } catch (NumberFormatException e) {
      throw new BadValue(field.name(), BadValue.quote(text) + " is not a plain " + field.type());
    }
  }

  private static Format dated(Format format, Locale locale) {
    if (!format.mask().isEmpty()) {
      return format;
    }
    DateFormat brief = DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale);
    return format.withMask(((SimpleDateFormat) brief).toPattern());
  }
}
