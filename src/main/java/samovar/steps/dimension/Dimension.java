package samovar.steps.dimension;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Trim;
import samovar.data.Type;
import samovar.db.Assignment;
import samovar.db.Criterion;
import samovar.model.StepContext;
import samovar.steps.upsert.Plan;
import samovar.steps.upsert.Target;

/**
 * A table that holds versions of each key, each valid from one date until before another.
 *
 * @param keyField the name of the new field for the technical key
 * @param dateField says when a row holds; if it is empty, that is when the transformation started
 * @param startMayBeNull whether a version without a start has always been valid
 */
public record Dimension(
    Target target,
    List<Assignment> keys,
    TechnicalKey key,
    String keyField,
    String dateField,
    String fromColumn,
    String toColumn,
    boolean startMayBeNull) {
  /** The field that {@link #reading} adds. */
  static final Field DATE = Field.of("(date)", Type.DATE);

  private record Start(Instant time) {}

  List<Criterion> keyCriteria() {
    return keys.stream()
        .map(part -> Criterion.equal(part.column(), part.field(), Criterion.Nulls.NOTHING))
        .toList();
  }

  List<Criterion> dateCriteria() {
    List<String> date = List.of(DATE.name());
    return List.of(
        new Criterion(
            fromColumn,
            Criterion.Test.AT_MOST,
            date,
            startMayBeNull ? Criterion.Nulls.ANYTHING : Criterion.Nulls.NOTHING),
        new Criterion(toColumn, Criterion.Test.GREATER, date, Criterion.Nulls.NOTHING));
  }

  Field outputKey() {
    if (key.column().isEmpty()) {
      throw new Failure("the step has no technical key field. Name one.");
    }
    return Field.of(keyField, Type.INTEGER).withSize(9, 0);
  }

  /** The input as these steps pass it on. */
  static Schema passed(Schema input) {
    return input.map(field -> field.eager().withFormat(field.format().withTrim(Trim.NONE)));
  }

  /** Reads the keys, some other fields and {@link #DATE}. */
  UnaryOperator<Batch> reading(Schema input, Stream<String> others, StepContext context) {
    UnaryOperator<Batch> fields = Plan.reading(input, keyCriteria(), others);
    Function<Batch, Column> dates = dates(input, context);
    return batch -> {
      Batch rows = fields.apply(batch);
      return rows.plus(rows.schema().plus(DATE), dates.apply(batch));
    };
  }

  private Function<Batch, Column> dates(Schema input, StepContext context) {
    if (dateField.isEmpty()) {
      Start start =
          context.shared(
              Start.class, () -> new Start(Instant.ofEpochMilli(System.currentTimeMillis())));
      return batch -> Column.repeat(Type.DATE, start.time(), batch.size());
    }
    int index = input.indexOf(dateField);
    Converter toDate = context.conversions().converter(input.field(index), Type.DATE);
    return batch -> {
      Column dates = toDate.convertAll(batch.column(index));
      if (IntStream.range(0, dates.size()).anyMatch(dates::isNull)) {
        throw new BadValue(dateField, "it chooses the version, so it must hold a date");
      }
      return dates;
    };
  }
}
