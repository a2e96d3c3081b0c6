package samovar.steps.xml;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.TextColumn;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.files.Document;
import samovar.files.xml.XmlText;
import samovar.files.xml.XmlTree;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Appends the XML of each row of one step to the document in the first row of another. It gives
 * that one row, with the result.
 *
 * @param path selects the element that is appended to
 * @param keyField if not empty, the field of the parts whose value stands for each ? in the path
 */
public record XmlJoin(
    String targetStep,
    String targetField,
    String partStep,
    String partField,
    String path,
    String keyField,
    String resultField,
    String encoding,
    boolean omitsDeclaration,
    boolean omitsEmptyElements)
    implements Step {

  private static final int TARGET = 1;
  private static final int PARTS = 2;

  @Override
  public List<String> sources() {
    return List.of(targetStep, partStep);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Joining(inputs, context);
  }

  private final class Joining implements Operator {
    private final List<Schema> inputs;
    private final StepContext context;
    private final Schema schema;
    private @Nullable Batch target;
    private @Nullable XmlTree tree;
    private @Nullable Consumer<Document> appender;
    private boolean targetEnded;
    private long targetRows;

    Joining(List<Schema> inputs, StepContext context) {
      this.inputs = inputs;
      this.context = context;
      schema = inputs.get(TARGET).plus(Field.of(resultField, Type.STRING));
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public int wants() {
      return tree == null && !targetEnded ? TARGET : ANY;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input == TARGET) {
        targetRows += batch.size();
        if (tree == null) {
          target = batch.slice(0, 1);
          TextField xml = new TextField(targetField, inputs.get(TARGET), context);
          tree = new XmlTree(xml.document(target, 0), path, context);
          appender = keyField.isEmpty() ? tree.appenderFor("") : null;
        }
      } else if (input == PARTS && tree != null) {
        append(batch, tree);
      }
    }

    @Override
    public void ended(int input, Output out) {
      targetEnded |= input == TARGET;
    }

    @Override
    public void finish(Output out) {
      if (tree == null || target == null) {
        return;
      }
      if (targetRows > 1) {
        context
            .log()
            .warn("'" + targetStep + "' gave " + targetRows + " rows; only the first is joined to");
      }
      if (omitsEmptyElements) {
        tree.removeEmptyElements();
      }
      String xml =
          (omitsDeclaration ? "" : XmlText.declaration(encoding))
              + tree.print(new XmlText(XmlText.Style.FIELD, Conversions.charset(encoding)));
      out.emit(target.plus(schema, Column.repeat(Type.STRING, xml, 1)));
    }

    private void append(Batch batch, XmlTree whole) {
      TextField parts = new TextField(partField, batch.schema(), context);
      TextColumn keys = keyField.isEmpty() ? null : keys(batch);
      for (int row = 0; row < batch.size(); row++) {
        context.cancellation().check();
        Consumer<Document> place =
            keys == null ? requireNonNull(appender) : whole.appenderFor(keys.getOrEmpty(row));
        place.accept(parts.document(batch, row));
      }
    }

    private TextColumn keys(Batch batch) {
      int index = batch.schema().indexOf(keyField);
      return context
          .conversions()
          .javaPrinter(batch.schema().field(index))
          .printAll(batch.column(index));
    }
  }
}
