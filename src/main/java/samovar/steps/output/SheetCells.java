package samovar.steps.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Converter;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.files.excel.SheetColumn;
import samovar.files.excel.SheetColumn.Kind;
import samovar.steps.InputField;
import samovar.steps.output.ExcelOutput.SheetField;

/** Turns the fields of batches into the columns of a sheet. */
final class SheetCells {
  private final Schema schema;
  private final Conversions conversions;
  private final List<SheetColumn> columns = new ArrayList<>();
  private final List<Function<Batch, SheetColumn.Cells>> makers = new ArrayList<>();

  SheetCells(
      List<SheetField> listed,
      ExcelOutput.CellRules rules,
      Schema schema,
      Conversions conversions) {
    this.schema = schema;
    this.conversions = conversions;
    List<SheetField> fields =
        listed.isEmpty()
            ? schema.names().stream().map(name -> SheetField.plain(name, "")).toList()
            : listed;
    for (SheetField wanted : fields) {
      int index = schema.indexOf(wanted.name());
      Field field = schema.field(index);
      Kind kind = wanted.isFormula() ? Kind.FORMULA : kindOf(field.type(), rules);
      String usual =
          kind == Kind.NUMBER ? rules.numberFormat() : kind == Kind.DATE ? rules.dateFormat() : "";
      columns.add(
          column(wanted, kind, wanted.format().isEmpty() ? usual : wanted.format(), rules.nulls()));

      Type cellType =
          switch (kind) {
            case TEXT, FORMULA -> Type.STRING;
            case NUMBER -> Type.NUMBER;
            case DATE, BOOLEAN -> field.type();
          };
      Converter converter = conversions.converter(field, cellType);
      Function<Batch, @Nullable TextColumn> links = textOf(wanted.linkField());
      Function<Batch, @Nullable TextColumn> comments = textOf(wanted.commentField());
      Function<Batch, @Nullable TextColumn> authors = textOf(wanted.authorField());
      makers.add(
          batch ->
              new SheetColumn.Cells(
                  converter.convertAll(batch.column(index)),
                  links.apply(batch),
                  comments.apply(batch),
                  authors.apply(batch)));
    }
  }

  /** The columns of a sheet that gets no rows. */
  static List<SheetColumn> titlesOnly(List<SheetField> listed) {
    return listed.stream()
        .map(field -> column(field, Kind.TEXT, "", SheetColumn.Nulls.NO_CELL))
        .toList();
  }

  List<SheetColumn> columns() {
    return columns;
  }

  List<SheetColumn.Cells> of(Batch batch) {
    return makers.stream().map(maker -> maker.apply(batch)).toList();
  }

  private Function<Batch, @Nullable TextColumn> textOf(String name) {
    return name.isEmpty() ? batch -> null : new InputField(name, schema, conversions)::texts;
  }

  private static SheetColumn column(
      SheetField field, Kind kind, String format, SheetColumn.Nulls nulls) {
    boolean annotated = !field.linkField().isEmpty() || !field.commentField().isEmpty();
    return new SheetColumn(
        field.title(), kind, format, field.styleCell(), field.titleStyleCell(), nulls, annotated);
  }

  /** As in Kettle, a Timestamp is text. */
  private static Kind kindOf(Type type, ExcelOutput.CellRules rules) {
    return switch (type) {
      case INTEGER, NUMBER, BIG_NUMBER -> Kind.NUMBER;
      case DATE -> Kind.DATE;
      case BOOLEAN -> rules.booleansAsText() ? Kind.TEXT : Kind.BOOLEAN;
      default -> Kind.TEXT;
    };
  }
}
