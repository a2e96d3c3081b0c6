package samovar.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.inspect.StepFields;
import samovar.launch.ExitCode;
import samovar.launch.Host;

/** {@code samovar fields}: lists the fields that go into a step and come out of it. */
record FieldsCommand(Host host) {
  ExitCode execute(List<String> given) {
    return StepCommand.execute(
        "fields",
        CommandWords.parse(given, new Options()),
        host,
        (transformation, step, launch, loader) -> {
          launch.warnOfUndeclaredParameters(transformation);
          StepFields fields =
              StepFields.of(transformation, step, launch.invocation(loader), launch.run());
          fields.inputs().forEach((feeder, schema) -> print("Input from '" + feeder + "'", schema));
          if (fields.output() == null) {
            throw new Failure(fields.obstacle());
          }
          print("Output", fields.output());
          return ExitCode.SUCCESS;
        });
  }

  private void print(String title, Schema schema) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Field", "Type", "Format", "Origin"));
    for (Field field : schema.fields()) {
      rows.add(List.of(field.name(), field.typeText(), formatOf(field), field.origin()));
    }
    host.out().println(TextTable.inert(title));
    TextTable.lines(rows, column -> false)
        .forEach(line -> host.out().println("  " + TextTable.inert(line)));
    host.out().println();
  }

  private static String formatOf(Field field) {
    String mask = field.type().isText() ? "" : field.format().mask();
    return field.isLazy() ? (mask + " (lazy)").strip() : mask;
  }
}
