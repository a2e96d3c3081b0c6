package samovar.steps.flow;

import java.util.List;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Log;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.InputField;

/**
 * Logs rows and passes them on.
 *
 * @param fields the fields to show; none means all
 * @param limit how many rows are logged
 */
public record WriteToLog(
    Log.Level level, String message, List<String> fields, boolean showsNames, long limit)
    implements Step {

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    List<InputField> shown =
        (fields.isEmpty() ? schema.names() : fields)
            .stream().map(name -> new InputField(name, schema, context.conversions())).toList();
    String heading = message.isEmpty() ? "" : context.resolve(message) + "\n\n";
    long most = context.log().shows(level) ? limit : 0;
    return new Operator() {
      private long logged;

      @Override
      public Schema schema() {
        return schema;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        for (int row = 0; row < batch.size() && logged < most; row++) {
          context.log().write(level, entry(++logged, batch, row));
        }
        out.emit(batch);
      }

      private String entry(long number, Batch batch, int row) {
        StringBuilder entry = new StringBuilder();
        entry
            .append("\n------------> Linenr ")
            .append(number)
            .append("------------------------------\n")
            .append(heading);
        for (InputField field : shown) {
          if (showsNames) {
            entry.append(field.field().name()).append(" = ");
          }
          entry.append(field.text(batch, row)).append('\n');
        }
        return entry.append("\n====================").toString();
      }
    };
  }
}
