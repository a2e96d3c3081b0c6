package samovar.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.inspect.Checker;
import samovar.inspect.FileReport;
import samovar.inspect.TreeReport;
import samovar.launch.Launch;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Loader;
import samovar.model.Transformation;
import samovar.model.Variables;

/** {@code run --explain}: says where each step would run, and runs nothing. */
record Explanation(Launch launch, Loader loader, PrintStream out) {
  void print(Definition root) {
    Invocation invocation = launch.invocation(loader);
    Variables variables = root.variablesFor(invocation.caller(), invocation.parameters());
    if (root instanceof Transformation transformation) {
      print(transformation, variables);
      return;
    }
    out.println(root.file() + ": the job is walked in this process");
    TreeReport tree =
        new Checker(launch.run(), invocation).check(List.of(root.file())).trees().get(0);
    Map<Path, Definition> loaded = new HashMap<>();
    tree.files().stream()
        .filter(report -> report.status() == FileReport.Status.OK)
        .forEach(report -> loaded.put(report.file(), loader.load(report.file())));
    tree.files().stream()
        .filter(report -> loaded.get(report.file()) instanceof Job)
        .flatMap(job -> job.calls().stream())
        .distinct()
        .forEach(
            file -> {
              if (loaded.get(file) instanceof Transformation called) {
                print(called, called.variablesFor(variables, Map.of()));
              }
            });
    if (tree.status() != TreeReport.Status.RUNNABLE) {
      out.println("It may call more files than these; samovar check says which calls are open.");
    }
  }

  private void print(Transformation transformation, Variables variables) {
    out.println(transformation.file() + ":");
    launch.backend().explain(transformation, variables).forEach(line -> out.println("  " + line));
  }
}
