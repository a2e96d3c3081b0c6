package samovar.inspect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import samovar.data.Guard;
import samovar.data.convert.Conversions;
import samovar.model.Context;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Run;
import samovar.model.Transformation;
import samovar.model.Variables;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;
import samovar.parallel.InOrder;

/** Says whether files will run. It runs nothing, connects to nothing and writes nothing. */
public final class Checker {
  public record Report(List<FileReport> files, List<TreeReport> trees) {}

  /** What the checks of one file are given. */
  private record Given(Run run, Invocation invocation, Variables variables) implements Context {
    @Override
    public Conversions conversions() {
      return run.conversions(Guard.STRICT);
    }

    @Override
    public Log log() {
      return invocation.log();
    }

    @Override
    public Cancellation cancellation() {
      return invocation.cancellation();
    }

    @Override
    public boolean mayConnect() {
      return false;
    }
  }

  private final Run run;
  private final Invocation root;
  private final Map<Path, LoadedFile> loaded = new HashMap<>();

  /** The invocation is that of each file which no other calls. */
  public Checker(Run run, Invocation root) {
    this.run = run;
    this.root = root;
  }

  /** Called files that are not among these count for their trees, and get no report. */
  public Report check(List<Path> paths) {
    InOrder<LoadedFile> loading = run.workers().inOrder(file -> loaded.put(file.path(), file));
    paths.forEach(path -> loading.add(() -> load(path)));
    loading.drain();

    List<CallTree> trees = treesOf(paths);
    Map<Path, List<CallTree.Visit>> visits = new LinkedHashMap<>();
    for (CallTree tree : trees) {
      tree.visits()
          .forEach(
              (path, visit) -> visits.computeIfAbsent(path, key -> new ArrayList<>()).add(visit));
    }
    Map<Path, FileReport> reports = new HashMap<>();
    InOrder<FileReport> checking =
        run.workers().inOrder(report -> reports.put(report.file(), report));
    visits.values().forEach(ofFile -> checking.add(() -> reportOn(ofFile)));
    checking.drain();

    return new Report(
        paths.stream().map(path -> requireNonNull(reports.get(path))).toList(),
        trees.stream()
            .filter(Checker::isWorthReporting)
            .map(tree -> reportOn(tree, reports))
            .sorted(Comparator.comparing(TreeReport::root))
            .toList());
  }

  private LoadedFile load(Path path) {
    root.cancellation().check();
    return LoadedFile.of(path, root.loader(), run.settings().debug());
  }

  private LoadedFile loaded(Path path) {
    return loaded.computeIfAbsent(path, this::load);
  }

  /** A file is a root until another is found to call it. Jobs go first, as the likelier roots. */
  private List<CallTree> treesOf(List<Path> paths) {
    Map<Path, CallTree> trees = new LinkedHashMap<>();
    Set<Path> reached = new HashSet<>();
    List<Path> candidates = new ArrayList<>(paths);
    candidates.sort(Comparator.comparing(path -> !(loaded(path).definition() instanceof Job)));
    for (Path path : candidates) {
      if (!reached.contains(path)) {
        CallTree tree = new CallTree(path, root.parameters(), run, this::loaded);
        tree.visits().keySet().forEach(trees::remove);
        trees.put(path, tree);
        reached.addAll(tree.visits().keySet());
      }
    }
    // With its caller's variables, a job may no longer call what it called by itself.
    Set<Path> covered = new HashSet<>();
    trees.values().forEach(tree -> covered.addAll(tree.visits().keySet()));
    for (Path path : candidates) {
      if (!covered.contains(path)) {
        CallTree tree = new CallTree(path, root.parameters(), run, this::loaded);
        trees.put(path, tree);
        covered.addAll(tree.visits().keySet());
      }
    }
    return List.copyOf(trees.values());
  }

  private FileReport reportOn(List<CallTree.Visit> visits) {
    root.cancellation().check();
    LoadedFile file = visits.get(0).file;
    // Each file has its own secrets: those of a thousand files would garble every message.
    Log log = Log.silent();
    Set<Finding> findings = new LinkedHashSet<>();
    Set<String> unsupported = new LinkedHashSet<>(file.unsupported());
    visits.forEach(visit -> findings.addAll(visit.brokenCalls));
    if (file.definition() != null) {
      try {
        unsupported.addAll(runChecks(file.definition(), visits, log, findings::add));
      } catch (Cancelled e) {
        throw e;
      } catch (RuntimeException | StackOverflowError | LinkageError bug) {
        String message = Errors.describe(bug, run.settings().debug());
        findings.add(Finding.warning(Finding.Kind.NOT_CHECKED, "", message));
      }
    }
    FileReport.Status status =
        unsupported.isEmpty() ? FileReport.Status.OK : FileReport.Status.UNSUPPORTED;
    if (!file.damage().isEmpty()) {
      status = FileReport.Status.UNREADABLE;
      findings.add(Finding.of(true, Finding.Kind.UNREADABLE, "", file.damage()));
    }
    List<Path> calls = visits.stream().flatMap(visit -> visit.calls.stream()).distinct().toList();
    return new FileReport(
        file.path(), status, List.copyOf(unsupported), censored(findings, log), calls);
  }

  /** Returns the unsupported features that loading did not show. */
  private List<String> runChecks(
      Definition definition, List<CallTree.Visit> visits, Log log, Consumer<Finding> findings) {
    Context context = contextFor(definition, visits.get(0).variables, log);
    new PasswordChecks(context, findings).run(definition, visits.get(0).file.members());
    new SettingChecks(visits, definition, context, findings).run();
    if (!(definition instanceof Transformation transformation)
        || visits.stream().anyMatch(visit -> visit.isTemplate)) {
      return List.of();
    }
    FieldChecks fields = new FieldChecks(transformation, context, findings);
    new OrderChecks(transformation, fields.run()).run(findings);
    return fields.unsupported();
  }

  /** A parameter whose value is not known stands for itself, rather than for the empty text. */
  private Context contextFor(Definition definition, Variables variables, Log log) {
    Map<String, String> parameters = new HashMap<>();
    for (Definition.Parameter parameter : definition.parameters()) {
      String name = parameter.name();
      parameters.put(name, requireNonNullElse(variables.get(name), "${" + name + "}"));
    }
    Invocation invocation =
        new Invocation(
            variables,
            parameters,
            root.arguments(),
            root.previous(),
            root.cancellation(),
            log,
            root.loader());
    return new Given(run, invocation, variables);
  }

  private List<Finding> censored(Set<Finding> findings, Log ofFile) {
    List<Finding> shown = new ArrayList<>();
    for (Finding finding : findings) {
      String message = finding.message();
      // These messages are all ours, and "password" is a common password.
      if (finding.kind() != Finding.Kind.PASSWORD) {
        message = ofFile.censor(run.log().censor(message));
      }
      shown.add(new Finding(finding.severity(), finding.kind(), finding.place(), message));
    }
    return shown;
  }

  private static boolean isWorthReporting(CallTree tree) {
    return tree.visits().size() > 1
        || tree.visits().values().iterator().next().file.definition() instanceof Job;
  }

  private static TreeReport reportOn(CallTree tree, Map<Path, FileReport> reports) {
    List<FileReport> files =
        tree.visits().keySet().stream().map(path -> requireNonNull(reports.get(path))).toList();
    boolean isWhole =
        tree.visits().values().stream()
            .allMatch(visit -> !visit.hasUnknownCalls && visit.brokenCalls.isEmpty());
    return new TreeReport(files.get(0).file(), files, isWhole);
  }
}
