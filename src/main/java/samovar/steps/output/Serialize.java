package samovar.steps.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.files.cube.CubeWriter;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;

/**
 * Writes rows with their metadata to a file that Kettle can read too, and passes them on.
 *
 * @param opensAtStart whether the file is written even if no row comes
 */
public record Serialize(String fileName, boolean opensAtStart, boolean addsToResult)
    implements Step {
  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(inputs.get(Operator.MAIN), context);
  }

  private final class Writing implements Operator {
    private final Schema schema;
    private final StepContext context;
    private final Path path;
    private @Nullable OutputFile file;
    private @Nullable CubeWriter writer;

    Writing(Schema schema, StepContext context) {
      this.schema = schema;
      this.context = context;
      this.path = FileNames.toPath(context.resolve(fileName), context.run());
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      try {
        writer().writeRows(batch);
      } catch (IOException e) {
        throw Failure.cannot("write " + path, e);
      }
      context.counters().add(Counters.Kind.OUTPUT, batch.size());
      out.emit(batch);
    }

    @Override
    public void finish(Output out) {
      stopped();
    }

    @Override
    public void stopped() {
      if (writer == null && !opensAtStart) {
        return;
      }
      try {
        writer().close();
      } catch (IOException e) {
        throw Failure.cannot("write " + path, e);
      }
      requireNonNull(file).publish();
      if (addsToResult) {
        context.result().addFile(path, context.stepName());
      }
    }

    private CubeWriter writer() throws IOException {
      if (writer == null) {
        file = context.own(OutputFile.open(path, OutputFile.Mode.REPLACE, true, context.run()));
        writer = new CubeWriter(file.stream());
        writer.writeFields(schema, context.conversions());
      }
      return writer;
    }
  }
}
