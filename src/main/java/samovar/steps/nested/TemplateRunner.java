package samovar.steps.nested;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.convert.Printer;
import samovar.files.FileNames;
import samovar.files.OutputFile;
import samovar.model.Child;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Result;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Variables;
import samovar.steps.nested.MetadataInjection.Link;

/** The operator of a {@link MetadataInjection}: reads all settings first, then the stream. */
final class TemplateRunner implements Operator {
  private final MetadataInjection step;
  private final List<Schema> inputs;
  private final StepContext context;
  private final Deque<Integer> unread = new ArrayDeque<>();
  private final Map<Link, List<@Nullable String>> values = new HashMap<>();
  private final Map<String, Schema> sources = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private int stream = -1;
  private @Nullable Child child;

  TemplateRunner(MetadataInjection step, List<Schema> inputs, StepContext context) {
    this.step = step;
    this.inputs = inputs;
    this.context = context;
    for (int input = 1; input < inputs.size(); input++) {
      if (context.inputName(input).equalsIgnoreCase(step.streamSource())) {
        stream = input;
      } else {
        unread.add(input);
        sources.put(context.inputName(input), inputs.get(input));
      }
    }
  }

  @Override
  public @Nullable Schema schema() {
    return null;
  }

  @Override
  public int wants() {
    return unread.isEmpty() ? ANY : unread.element();
  }

  @Override
  public void accept(int input, Batch batch, Output out) {
    if (input != stream) {
      collect(context.inputName(input), batch);
    } else if (step.executes()) {
      child(out).feed(batch);
    }
  }

  @Override
  public void ended(int input, Output out) {
    unread.remove(input);
  }

  @Override
  public void idle(Output out) {
    if (child != null) {
      child.flush();
    }
  }

  @Override
  public void finish(Output out) {
    if (step.executes()) {
      child(out).finish();
    } else {
      inject();
    }
    out.announce(new Schema(step.declared()));
  }

  private void collect(String source, Batch batch) {
    for (Link link : step.links()) {
      int index = link.source().equalsIgnoreCase(source) ? batch.schema().find(link.field()) : -1;
      if (index >= 0) {
        Field field = batch.schema().field(index);
        Printer printer = context.conversions().printer(field);
        Column column = batch.column(index);
        List<@Nullable String> texts = values.computeIfAbsent(link, unused -> new ArrayList<>());
        for (int row = 0; row < batch.size(); row++) {
          Object value = column.get(row);
          // A mask would pad a length or a position, or group its digits.
          texts.add(
              value == null
                  ? null
                  : (String) (value instanceof Long ? value.toString() : printer.convert(value)));
        }
      }
    }
  }

  private Child child(Output out) {
    if (child == null) {
      if (stream < 0 && !step.streamSource().isEmpty()) {
        throw new Failure(
            "it streams from '" + step.streamSource() + "', but no enabled hop comes from there");
      }
      Transformation injected = inject().translate();
      Child.Plan plan =
          new Child.Plan(
              injected,
              invocation(injected),
              stream < 0 ? "" : step.streamTarget(),
              stream < 0 ? Schema.EMPTY : inputs.get(stream),
              step.readStep(),
              out::emit);
      child = context.start(plan, null);
    }
    return child;
  }

  /**
   * The template sees all variables, but its parameters give way only to the caller's parameters.
   */
  private Invocation invocation(Transformation injected) {
    Variables scope = context.variables().child();
    Map<String, String> given = new HashMap<>(context.invocation().parameters());
    for (Definition.Parameter parameter : context.transformation().parameters()) {
      given.put(parameter.name(), requireNonNullElse(scope.get(parameter.name()), ""));
    }
    return Callee.nested(injected, scope, given, Result.EMPTY, context.log(), context);
  }

  private Template inject() {
    Template template = step.template(context);
    List<Template.Injection> injections = new ArrayList<>();
    for (Link link : step.links()) {
      String stale = whyStale(link, template);
      if (!stale.isEmpty()) {
        context.log().warn(link.key() + " of '" + link.step() + "' is left as it is: " + stale);
        continue;
      }
      boolean constant = link.source().isEmpty();
      List<@Nullable String> texts =
          constant
              ? Collections.singletonList(link.field().isEmpty() ? null : link.field())
              : values.getOrDefault(link, List.of());
      injections.add(new Template.Injection(link.step(), link.key(), texts, constant));
    }
    Template injected = template.with(injections);
    String target = context.resolve(step.targetFile());
    if (!target.isEmpty()) {
      write(injected, FileNames.toPath(target, context.run()));
    }
    return injected;
  }

  /** Spoon keeps the links of steps and fields that are gone, and Kettle passes over them. */
  private String whyStale(Link link, Template template) {
    if (template.stepNames().stream().noneMatch(link.step()::equalsIgnoreCase)) {
      return "the template has no such step";
    }
    if (link.source().isEmpty()) {
      return "";
    }
    Schema source = sources.get(link.source());
    if (source == null) {
      return "no enabled hop comes from '" + link.source() + "'";
    }
    return source.find(link.field()) < 0
        ? "'" + link.source() + "' has no field '" + link.field() + "'"
        : "";
  }

  private void write(Template injected, Path path) {
    try (OutputFile file = OutputFile.open(path, OutputFile.Mode.REPLACE, true, context.run())) {
      injected.write(String.valueOf(path.getFileName()).replace(".ktr", ""), file.stream());
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }
}
