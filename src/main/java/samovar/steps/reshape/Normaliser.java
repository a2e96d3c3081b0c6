package samovar.steps.reshape;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Converter;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.data.function.Columns;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.RowWise;
import samovar.model.StepContext;
import samovar.steps.Expansion;

/**
 * Turns each row into one for each label. That has the fields which are not listed, the label, and
 * the values of the fields that are listed under it.
 */
public record Normaliser(String labelField, List<Move> moves) implements RowWise {
  /** In the row for {@code label}, the field {@code source} fills the new field {@code target}. */
  public record Move(String source, String label, String target) {}

  /** A new field, and what fills it under each label. */
  private record Target(Field field, List<Function<Batch, Column>> sources) {
    Column[] read(Batch batch) {
      return sources.stream().map(source -> source.apply(batch)).toArray(Column[]::new);
    }
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Normalising(inputs.get(Operator.MAIN), context);
  }

  private final class Normalising implements Operator {
    private final List<String> labels = moves.stream().map(Move::label).distinct().toList();
    private final Column labelColumn = Columns.of(Type.STRING, labels);
    private final List<Target> targets;
    private final int[] kept;
    private final Schema keptSchema;
    private final Schema schema;
    private final int batchRows;

    Normalising(Schema input, StepContext context) {
      List<String> moved = moves.stream().map(Move::source).toList();
      kept = input.indexesWithout(moved);
      keptSchema = input.project(kept);
      targets =
          moves.stream()
              .map(Move::target)
              .distinct()
              .map(name -> target(name, input, context.conversions()))
              .toList();
      int longest = labels.stream().mapToInt(String::length).max().orElse(0);
      // A new field gets a suffix even if the field that has its name is dropped.
      Schema all =
          input
              .plus(Field.of(labelField, Type.STRING).withSize(longest, -1))
              .plus(targets.stream().map(Target::field).toList());
      schema = all.project(all.indexesWithout(moved));
      batchRows = context.batchRows();
    }

    private Target target(String name, Schema input, Conversions conversions) {
      Map<String, Field> sources = new LinkedHashMap<>();
      for (Move move : moves) {
        if (move.target().equals(name)
            && sources.put(move.label(), input.field(input.indexOf(move.source()))) != null) {
          throw new Failure(
              "two fields fill '"
                  + name
                  + "' for the type '"
                  + move.label()
                  + "'. Give one of them another type or new field.");
        }
      }
      Field first = sources.values().iterator().next();
      boolean staysLazy = sources.values().stream().allMatch(source -> isReadAlike(source, first));
      Field field = (staysLazy ? first : first.eager()).withName(name).withOrigin("");
      return new Target(
          field,
          labels.stream()
              .map(label -> reader(sources.get(label), field, input, conversions))
              .toList());
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      List<Column[]> sources = targets.stream().map(target -> target.read(batch)).toList();
      Expansion.repeat(
          batch.project(keptSchema, kept),
          row -> labels.size(),
          batchRows,
          (repeats, rows, ordinals) -> {
            int[] labelled = new int[repeats.size()];
            for (int i = 0; i < labelled.length; i++) {
              labelled[i] = (int) ordinals.getLong(i);
            }
            Column[] added = new Column[1 + targets.size()];
            added[0] = labelColumn.select(labelled, labelled.length);
            for (int i = 0; i < targets.size(); i++) {
              added[1 + i] = gather(targets.get(i).field(), sources.get(i), labelled, rows);
            }
            out.emit(repeats.plus(schema, added));
          });
    }
  }

  private static Column gather(Field field, Column[] sources, int[] labelled, int[] rows) {
    if (sources[0] instanceof TextColumn first
        && Stream.of(sources).allMatch(source -> ((TextColumn) source).bytes() == first.bytes())) {
      return gatherSlices(first.bytes(), sources, labelled, rows);
    }
    ColumnBuilder values = ColumnBuilder.of(field.storedType(), labelled.length);
    for (int i = 0; i < labelled.length; i++) {
      values.copy(sources[labelled[i]], rows[i]);
    }
    return values.build();
  }

  /** Fields that were read from one file share their bytes, so none need be copied. */
  private static Column gatherSlices(byte[] bytes, Column[] sources, int[] labelled, int[] rows) {
    int[] starts = new int[labelled.length];
    int[] lengths = new int[labelled.length];
    for (int i = 0; i < labelled.length; i++) {
      TextColumn source = (TextColumn) sources[labelled[i]];
      starts[i] = source.start(rows[i]);
      lengths[i] = source.length(rows[i]);
    }
    return new TextColumn(bytes, starts, lengths, labelled.length);
  }

  private static boolean isReadAlike(Field a, Field b) {
    return a.isLazy()
        && b.isLazy()
        && a.type() == b.type()
        && requireNonNull(a.source()).format().equals(requireNonNull(b.source()).format());
  }

  private static Function<Batch, Column> reader(
      @Nullable Field source, Field target, Schema input, Conversions conversions) {
    if (source == null) {
      return batch -> Column.repeat(target.storedType(), null, batch.size());
    }
    int index = input.indexOf(source.name());
    if (source.type() == target.type()) {
      return batch -> target.isLazy() ? batch.stored(index) : batch.column(index);
    }
    boolean widens = source.type() == Type.INTEGER && target.type().isNumeric();
    if (!widens && !source.type().isText() && !target.type().isText()) {
      throw new Failure(
          "'"
              + source.name()
              + "' has the type "
              + source.type()
              + ", but the first field that fills '"
              + target.name()
              + "' has "
              + target.type()
              + ". Give them one type in a Select values step first.");
    }
    Converter converter = conversions.converter(source, target);
    return batch -> converter.convertAll(batch.column(index));
  }
}
