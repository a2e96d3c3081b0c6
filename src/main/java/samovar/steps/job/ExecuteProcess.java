package samovar.steps.job;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.script.Subprocess;
import samovar.steps.InputField;
import samovar.steps.Settings;

/**
 * Runs a command for each row, without a shell, and adds what it printed and its exit status.
 *
 * @param splitsCommand whether the command is cut into words at white space, quotes or not
 * @param argumentFields each is one argument, whatever it holds
 * @param lineDelimiter what joins the lines that were printed
 */
public record ExecuteProcess(
    String commandField,
    boolean splitsCommand,
    List<String> argumentFields,
    String outputField,
    String errorField,
    String statusField,
    String lineDelimiter,
    boolean requiresSuccess)
    implements Step {
  /** What a command left behind. A command that cannot be started ends with 1, and says why. */
  private record Ended(@Nullable String output, String errors, long status) {}

  @Override
  public void prepare(StepContext context) {
    Settings.fieldName(outputField, "the result field", context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<InputField> words =
        Stream.concat(Stream.of(commandField), argumentFields.stream())
            .map(name -> new InputField(name, input, context.conversions()))
            .toList();
    Schema added =
        Schema.of(
            Field.of(context.resolve(outputField), Type.STRING).withSize(100, -1),
            Field.of(context.resolve(errorField), Type.STRING).withSize(100, -1),
            Field.of(context.resolve(statusField), Type.INTEGER).withSize(10, 0));
    List<String> names =
        Stream.of(outputField, errorField, statusField).map(context::resolve).toList();
    int[] named = IntStream.range(0, names.size()).filter(i -> !names.get(i).isEmpty()).toArray();
    Schema output = input.plus(added.project(named).fields());
    return new Operator() {
      @Override
      public Schema schema() {
        return output;
      }

      @Override
      public void accept(int port, Batch batch, Output out) {
        BatchBuilder rows = new BatchBuilder(output);
        for (int row = 0; row < batch.size(); row++) {
          Ended ended;
          try {
            ended = run(command(words, batch, row), context);
          } catch (BadValue problem) {
            out.reject(
                batch,
                row,
                new Rejection(problem, 1, problem.description(), outputField, "ExecProcess001"));
            continue;
          }
          @Nullable Object[] values = {ended.output(), ended.errors(), ended.status()};
          rows.copyRow(batch, row, IntStream.of(named).mapToObj(i -> values[i]).toArray());
          // A process is slow, so its row does not wait for others.
          out.emit(rows.build());
        }
      }
    };
  }

  private List<String> command(List<InputField> fields, Batch batch, int row) {
    List<String> words = fields.stream().map(field -> field.textOrEmpty(batch, row)).toList();
    if (words.get(0).isBlank()) {
      throw new BadValue(commandField, "the command is empty");
    }
    return splitsCommand ? List.of(words.get(0).trim().split("[ \t\n\r\f]+")) : words;
  }

  private Ended run(List<String> command, StepContext context) {
    String delimiter = context.resolve(lineDelimiter);
    StringBuilder output = new StringBuilder();
    StringBuilder errors = new StringBuilder();
    Ended ended;
    try {
      int status =
          new Subprocess(command, context.run().settings().workingDirectory(), Map.of())
              .run(joining(output, delimiter), joining(errors, delimiter), context);
      ended = new Ended(output.toString(), errors.toString(), status);
    } catch (IOException e) {
      ended = new Ended(null, String.valueOf(e.getMessage()), 1);
    }
    if (requiresSuccess && ended.status() != 0) {
      throw new BadValue(
          commandField,
          command.get(0)
              + " ended with the exit status "
              + ended.status()
              + ": "
              + (ended.errors().isEmpty() ? output : ended.errors()));
    }
    return ended;
  }

  /** As in Kettle, empty lines at the start are dropped. */
  private static Consumer<String> joining(StringBuilder text, String delimiter) {
    return line -> text.append(text.isEmpty() ? "" : delimiter).append(line);
  }
}
