package samovar.steps.file;

import java.util.List;
import samovar.data.Field;
import samovar.data.LongColumn;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.BatchMap;
import samovar.steps.Settings;

/** Adds whether another program keeps the file that each row names from being renamed. */
public record FileLocked(String nameField, String resultField, boolean addsToResult)
    implements Step {
  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    NameField names = new NameField(nameField, input, context);
    String result = Settings.fieldName(resultField, "the result field", context);
    Schema schema = input.plus(Field.of(result, Type.BOOLEAN));
    return new BatchMap(
        schema,
        "FileLocked001",
        batch ->
            batch.plus(
                schema,
                LongColumn.truths(
                    batch.size(), row -> isLocked(names.orEmpty(batch, row), context))));
  }

  private boolean isLocked(String name, StepContext context) {
    if (name.isEmpty()) {
      return false;
    }
    InputFile file = InputFile.named(name, context.run());
    if (addsToResult) {
      file.addToResult(context);
    }
    return FileChanges.isLocked(file);
  }
}
