package samovar.steps.network;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.ServerSettings;
import samovar.files.Transfers;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.net.transfer.Remote;
import samovar.steps.RowAction;

/**
 * Puts the file that each row names, or the content of a field, on a server. Field names may hold
 * variables.
 *
 * @param nameField the file's name there; for a local file, empty to keep its own
 * @param archiveField names the folder that a sent file is moved to; empty for none
 */
public record SftpPut(
    ServerSettings server,
    String sourceField,
    boolean sourceIsContent,
    String folderField,
    boolean createsFolder,
    String nameField,
    boolean deletes,
    String archiveField,
    boolean createsArchive,
    boolean addsToResult)
    implements Step {
  @Override
  public boolean readsFiles() {
    return !sourceIsContent;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    if (sourceIsContent && nameField.isEmpty()) {
      throw new Failure("the content of a field needs a field with its name on the server");
    }
    return new RowAction(schema, "SFTPPUT001", context, new Sender(schema, context));
  }

  private final class Sender implements RowAction.Action {
    private final StepContext context;
    private final RowTexts texts;
    private @Nullable Remote remote;
    private String home = "";

    Sender(Schema schema, StepContext context) {
      this.context = context;
      texts =
          new RowTexts(schema, context)
              .with(
                  RowTexts.required(sourceField, "the source"),
                  RowTexts.required(folderField, "the folder on the server"),
                  nameField,
                  archiveField);
    }

    @Override
    public void perform(Batch batch, int row) {
      if (remote == null) {
        remote = context.own(server.resolve(context).open(context));
        home = remote.currentFolder();
      }
      RowTexts.Values values = texts.at(batch, row);
      remote.enter(home, false);
      remote.enter(text(folderField, values), createsFolder);
      if (sourceIsContent) {
        remote.put(text(nameField, values), new ByteArrayInputStream(content(values)), false);
        return;
      }
      InputFile file = FileChanges.existingFile(text(sourceField, values), context.run());
      Transfers.upload(
          file, remote, nameField.isEmpty() ? file.shortName() : text(nameField, values), false);
      if (deletes) {
        FileChanges.delete(file);
      } else if (!archiveField.isEmpty()) {
        FileChanges.move(
            file,
            FileNames.toPath(text(archiveField, values), context.run()).resolve(file.shortName()),
            createsArchive,
            context.run());
      } else if (addsToResult) {
        file.addToResult(context);
      }
    }

    private byte[] content(RowTexts.Values values) {
      return values.value(sourceField) instanceof byte[] bytes
          ? bytes
          : text(sourceField, values).getBytes(Charset.defaultCharset());
    }

    private String text(String field, RowTexts.Values values) {
      String text = values.text(field);
      if (text.isEmpty()) {
        throw new BadValue(context.resolve(field), "it is empty");
      }
      return text;
    }
  }
}
