package samovar.steps.quality;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.function.Columns;
import samovar.data.function.TextColumns;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.InputField;
import samovar.steps.Settings;

/**
 * Adds to each row the text of another input that is most like one of its fields. Of equally good
 * ones the first wins.
 *
 * @param closest if false, all texts within the limits are joined by the {@code separator}; a
 *     phonetic code always gives one
 * @param scoreField the field for the measure of the closest text, or empty for none
 * @param values more fields of that text's row
 */
public record FuzzyMatch(
    String field,
    String source,
    String sourceField,
    Criteria criteria,
    boolean closest,
    String separator,
    String matchField,
    String scoreField,
    List<Value> values)
    implements RowWise {
  private static final int LOOKUP = 1;

  /** A match measures from {@code least} to {@code most}, both included. */
  public record Criteria(Measure measure, boolean matchCase, String least, String most) {}

  /** A field of the source to add. */
  public record Value(String sourceField, String name) {}

  @Override
  public List<String> sources() {
    return List.of(source);
  }

  @Override
  public void prepare(StepContext context) {
    Settings.fieldName(matchField, "the match field", context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Matching(inputs.get(Operator.MAIN), inputs.get(LOOKUP), context);
  }

  private final class Matching implements Operator {
    private final StepContext context;
    private final Type scoreType = criteria.measure().type();
    private final boolean givesOne = closest || scoreType == Type.STRING;
    private final List<Value> copied = givesOne ? values : List.of();
    private final InputField sought;
    private final Schema candidateSchema;
    private final Schema added;
    private final boolean hasScore;
    private final String between;
    private final Candidates candidates;
    private final BatchMap rows;
    private boolean loading = true;

    Matching(Schema main, Schema lookup, StepContext context) {
      this.context = context;
      sought = new InputField(context.resolve(field), main, context.conversions());
      List<Field> valueFields = copied.stream().map(value -> valueField(value, lookup)).toList();
      candidateSchema =
          Schema.of(Field.of("prepared", Type.STRING), Field.of("text", Type.STRING))
              .plus(valueFields);
      hasScore = closest && !context.resolve(scoreField).isEmpty();
      List<Field> fields =
          new ArrayList<>(List.of(Field.of(context.resolve(matchField), Type.STRING)));
      if (hasScore) {
        fields.add(
            Field.of(context.resolve(scoreField), scoreType)
                .withSize(scoreType == Type.INTEGER ? 10 : -1, -1));
      }
      fields.addAll(valueFields);
      added = new Schema(fields);
      between = context.resolve(separator);
      candidates = new Candidates(criteria, givesOne, context);
      Schema output = main.plus(fields);
      rows =
          new BatchMap(output, "FuzzyMatch001", field, batch -> batch.plus(output, match(batch)));
    }

    @Override
    public Schema schema() {
      return rows.schema();
    }

    @Override
    public int wants() {
      return loading ? LOOKUP : MAIN;
    }

    @Override
    public void ended(int input, Output out) {
      loading &= input != LOOKUP;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input == MAIN) {
        rows.accept(input, batch, out);
        return;
      }
      TextColumn text =
          new InputField(context.resolve(sourceField), batch.schema(), context.conversions())
              .texts(batch);
      TextColumn filled =
          (TextColumn)
              Columns.replace(
                  Type.STRING,
                  text,
                  text::isNull,
                  () -> Column.repeat(Type.STRING, "", text.size()));
      List<Column> columns = new ArrayList<>(List.of(prepare(filled, sourceField), filled));
      copied.forEach(
          value -> columns.add(batch.column(batch.schema().indexOf(value.sourceField()))));
      candidates.add(new Batch(candidateSchema, batch.size(), columns.toArray(Column[]::new)));
    }

    private TextColumn prepare(TextColumn text, String name) {
      return TextColumns.map(
          text,
          value -> {
            try {
              return criteria
                  .measure()
                  .prepare(value, criteria.matchCase(), context.conversions().locale());
            } catch (IllegalArgumentException e) {
              throw new BadValue(
                  name,
                  BadValue.quote(value)
                      + " has no Soundex code. Replace the letters outside A to Z, or use Metaphone.");
            }
          });
    }

    private Column[] match(Batch batch) {
      TextColumn prepared = prepare(sought.texts(batch), field);
      Map<String, Candidates.Search> searches = candidates.search(prepared);
      BatchBuilder found = new BatchBuilder(added);
      for (int row = 0; row < batch.size(); row++) {
        Candidates.Search search = searches.get(prepared.get(row));
        found.addRow(
            search == null || search.matches.isEmpty()
                ? new Object[added.size()]
                : valuesOf(search));
      }
      return found.build().storedColumns(added.size());
    }

    private @Nullable Object[] valuesOf(Candidates.Search search) {
      List<@Nullable Object> row = new ArrayList<>();
      row.add(
          search.matches.stream()
              .map(match -> (String) match[1])
              .collect(Collectors.joining(between)));
      if (hasScore) {
        row.add(
            switch (scoreType) {
              case INTEGER -> (Object) (long) search.score;
              case NUMBER -> search.score;
              default -> search.text;
            });
      }
      row.addAll(Arrays.asList(search.matches.get(0)).subList(2, candidateSchema.size()));
      return row.toArray();
    }
  }

  /** The source need not have its fields unless it has rows. */
  private static Field valueField(Value value, Schema lookup) {
    int at = lookup.find(value.sourceField());
    return at < 0
        ? Field.of(value.name(), Type.STRING)
        : lookup.field(at).eager().withName(value.name()).withOrigin("");
  }
}
