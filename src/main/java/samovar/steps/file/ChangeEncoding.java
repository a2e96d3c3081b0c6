package samovar.steps.file;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.List;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.model.Operator;
import samovar.model.Run;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.RowAction;

/**
 * Writes the file that each row names again, in another encoding. What does not fit becomes {@code
 * ?}.
 */
public record ChangeEncoding(
    String sourceField,
    String targetField,
    String sourceEncoding,
    String targetEncoding,
    boolean createsFolder,
    boolean addsSourceToResult,
    boolean addsTargetToResult)
    implements Step {
  @Override
  public boolean readsFiles() {
    return true;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema schema = inputs.get(Operator.MAIN);
    NameField sources = new NameField(sourceField, schema, context);
    NameField targets = new NameField(targetField, schema, context);
    Charset from = Conversions.charset(context.resolve(sourceEncoding));
    Charset to = Conversions.charset(context.resolve(targetEncoding));
    return new RowAction(
        schema,
        "ChangeFileEncoding001",
        context,
        (batch, row) -> {
          InputFile source = FileChanges.existingFile(sources.required(batch, row), context.run());
          Path target = FileNames.toPath(targets.required(batch, row), context.run());
          if (!transcode(source, from.newDecoder(), target, to, context.run())) {
            context
                .guard()
                .trip(
                    new Failure(
                        source.name()
                            + " has bytes that are not "
                            + from
                            + ". Set the source encoding to the file's."));
            transcode(
                source,
                from.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE),
                target,
                to,
                context.run());
          }
          if (addsSourceToResult) {
            context.result().addFile(source.path(), context.stepName());
          }
          if (addsTargetToResult) {
            context.result().addFile(target, context.stepName());
          }
        });
  }

  /** Returns false, having written nothing, if the decoder refuses the source. */
  private boolean transcode(
      InputFile source, CharsetDecoder decoder, Path target, Charset charset, Run run) {
    try (Reader reader = new InputStreamReader(source.open(), decoder);
        OutputFile file = OutputFile.open(target, OutputFile.Mode.REPLACE, createsFolder, run)) {
      try (Writer writer = new OutputStreamWriter(file.stream(), charset)) {
        reader.transferTo(writer);
      }
      file.publish();
      return true;
    } catch (CharacterCodingException e) {
      return false;
    } catch (IOException e) {
      throw Failure.cannot("convert " + source.name(), e);
    }
  }
}
