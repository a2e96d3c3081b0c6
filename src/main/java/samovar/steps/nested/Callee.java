package samovar.steps.nested;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.files.CalledFile;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.StepContext;
import samovar.model.Variables;

/**
 * The file that a step runs, and what it is handed.
 *
 * @param inherits whether the file's parameters take the caller's variables of their names, and
 *     whether a transformation sees the caller's other variables; a job always does
 */
public record Callee(CalledFile file, List<Assignment> parameters, boolean inherits) {
  private static final String DEPTH = "Internal.Call.Depth";

  /** A parameter or variable, with its value or the field that holds that. */
  public record Assignment(String name, String value, String field) {}

  /** The files that a run has found to call themselves without end. */
  private record Endless(Set<Path> files) {}

  <T extends Definition> T load(Class<T> kind, StepContext context) {
    return file.load(kind, context.variables(), context.transformation(), context);
  }

  /** For a step that takes no parameter from a field. */
  Invocation invocation(Definition called, StepContext context) {
    return invocation(called, Assignment::value, List.of(), context.log(), context);
  }

  /**
   * A value that is blank leaves the caller's variable in force; one that is null does not.
   *
   * @param rows the result rows that the file starts with
   */
  Invocation invocation(
      Definition called,
      Function<Assignment, @Nullable String> values,
      List<Batch> rows,
      Log log,
      StepContext context) {
    Variables known = context.variables().child();
    Variables scope = inherits || called instanceof Job ? known : withoutInherited(context);
    Map<String, String> given = new HashMap<>();
    for (Assignment parameter : parameters) {
      String setting = values.apply(parameter);
      String value = setting == null ? "" : known.resolve(setting);
      if (setting != null && value.isBlank()) {
        value = requireNonNullElse(known.get(parameter.name()), value);
      }
      log.hideIfSecret(parameter.name(), value);
      known.set(parameter.name(), value);
      scope.set(parameter.name(), value);
      given.put(parameter.name(), value);
    }
    if (inherits) {
      for (Definition.Parameter declared : called.parameters()) {
        given.putIfAbsent(declared.name(), requireNonNullElse(known.get(declared.name()), ""));
      }
    }
    return nested(called, scope, given, Result.EMPTY.withRows(rows), log, context);
  }

  /** An invocation one level deeper than the step's own. */
  static Invocation nested(
      Definition called,
      Variables scope,
      Map<String, String> parameters,
      Result previous,
      Log log,
      StepContext context) {
    int depth = Integer.parseInt(requireNonNullElse(scope.get(DEPTH), "0")) + 1;
    if (depth > Invocation.DEEPEST) {
      endless(context).add(called.file());
    }
    refuseIfEndless(called, context);
    scope.set(DEPTH, Integer.toString(depth));
    Invocation own = context.invocation();
    return new Invocation(
        scope,
        parameters,
        own.arguments(),
        previous,
        context.cancellation(),
        log,
        own.loader(),
        own.transaction());
  }

  /** Fails on every level, since a step goes on after a run that has merely failed. */
  static void refuseIfEndless(Definition called, StepContext context) {
    if (endless(context).contains(called.file())) {
      throw new Failure(
          called.file().getFileName()
              + " calls itself without end: calls are nested "
              + Invocation.DEEPEST
              + " deep");
    }
  }

  private static Set<Path> endless(StepContext context) {
    return context
        .run()
        .resources()
        .instance(Endless.class, () -> new Endless(ConcurrentHashMap.newKeySet()))
        .files();
  }

  /** Shows only Kettle's own variables and those of the run, but is still inside the same jobs. */
  private static Variables withoutInherited(StepContext context) {
    Variables scope = context.variables().child();
    for (String name : context.variables().all().keySet()) {
      if (!name.startsWith("Internal.")) {
        scope.set(name, context.run().variables().get(name));
      }
    }
    return scope;
  }
}
