package samovar.steps.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.RowAction;

/**
 * Copies, moves or deletes the file that each row names.
 *
 * @param overwrites otherwise a target that exists is left alone, and the row passes
 * @param simulates whether the files are only checked
 */
public record ProcessFiles(
    Operation operation,
    String sourceField,
    String targetField,
    boolean overwrites,
    boolean createsFolder,
    boolean simulates,
    boolean addsToResult)
    implements Step {
  /** What is done to the source. */
  public enum Operation {
    COPY,
    MOVE,
    DELETE
  }

  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    NameField sources = new NameField(sourceField, schema, context);
    NameField targets =
        operation == Operation.DELETE ? null : new NameField(targetField, schema, context);
    return new RowAction(
        schema,
        "ProcessFiles001",
        context,
        (batch, row) -> {
          InputFile source = FileChanges.existingFile(sources.required(batch, row), context.run());
          if (targets != null) {
            transfer(
                source, FileNames.toPath(targets.required(batch, row), context.run()), context);
          } else if (!simulates) {
            FileChanges.delete(source);
          }
        });
  }

  private void transfer(InputFile source, Path target, StepContext context) {
    if (Files.isDirectory(target)) {
      throw new Failure("the target " + target + " is a folder. Give the name of the file in it.");
    }
    if (!simulates && (overwrites || !Files.exists(target))) {
      if (operation == Operation.COPY) {
        FileChanges.copy(source, target, createsFolder, context.run());
      } else {
        FileChanges.move(source, target, createsFolder, context.run());
      }
    }
    if (addsToResult) {
      context.result().addFile(target, context.stepName());
    }
  }
}
