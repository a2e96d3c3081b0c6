package samovar.talend;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import samovar.model.Definition;
import samovar.model.Diagram;
import samovar.model.Journal;
import samovar.model.Loader;
import samovar.model.Refusals;
import samovar.model.Run;
import samovar.model.Transformation;
import samovar.talend.code.JobWriter;
import samovar.talend.component.Components;
import samovar.talend.component.RunJob;
import samovar.talend.graph.JobGraph;
import samovar.talend.graph.Joblets;
import samovar.talend.graph.StatsAndLogs;
import samovar.talend.graph.TalendDiagram;
import samovar.talend.item.Item;
import samovar.talend.item.ItemParser;
import samovar.talend.project.ItemName;
import samovar.talend.project.Program;
import samovar.talend.project.ProgramCache;
import samovar.talend.project.Project;

/** Reads Talend jobs. Each file is translated once, or comes from the cache. For any thread. */
public final class TalendReader implements Loader {
  /** The variable that chooses the context of the root job. */
  public static final String CONTEXT = "SAMOVAR_TALEND_CONTEXT";

  private static final int HEAD_BYTES = 8192;
  private static final Pattern JOB_ELEMENT = Pattern.compile("<(\\w+:)?ProcessType\\b");

  private final Run run;
  private final ProgramCache cache;
  private final Map<Path, Project> projects = new ConcurrentHashMap<>();
  private final Map<Project, Map<Path, TalendJob>> jobs = new ConcurrentHashMap<>();

  private TalendReader(Run run) {
    this.run = run;
    cache = new ProgramCache(run.variables());
  }

  public static TalendReader of(Run run) {
    return run.resources().instance(TalendReader.class, () -> new TalendReader(run));
  }

  /** An {@code .item} file, or the folder of a built job. */
  public static boolean takes(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".item") || Files.isDirectory(file);
  }

  /** A job is one step, which starts others for the components that read, write and sort. */
  @Override
  public Definition load(Path given) {
    Path file = jobFileOf(given);
    TalendJob job = jobAt(projects.computeIfAbsent(Project.rootOf(file), Project::new), file);
    String name = job.identity().name();
    return new Transformation(
        name,
        job.identity().file(),
        job.variables().stream()
            .map(variable -> new Definition.Parameter(variable, "", ""))
            .toList(),
        List.of(new Transformation.Node(name, "Talend job", job, "1", false, null, null)),
        List.of(),
        Map.of(),
        false,
        Journal.NONE);
  }

  /** Routines, contexts and metadata are items too. One that cannot be read may be a job. */
  @Override
  public boolean recognizes(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      String head = new String(stream.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
      return JOB_ELEMENT.matcher(head).find();
    } catch (IOException e) {
      return true;
    }
  }

  @Override
  public Diagram diagramOf(Path given) {
    Path file = jobFileOf(given);
    return TalendDiagram.of(ItemName.of(file).name(), parser().parse(file));
  }

  TalendJob jobAt(Project project, Path file) {
    return jobs.computeIfAbsent(project, unused -> new ConcurrentHashMap<>())
        .computeIfAbsent(file, unused -> read(project, file));
  }

  ProgramCache cache() {
    return cache;
  }

  private static Path jobFileOf(Path given) {
    return Files.isDirectory(given) ? Project.mainJobOf(given) : given;
  }

  private ItemParser parser() {
    return run.resources().instance(ItemParser.class, ItemParser::new);
  }

  private TalendJob read(Project project, Path file) {
    List<Path> sources = new ArrayList<>(List.of(file));
    sources.addAll(project.routines().values());
    sources.addAll(project.joblets().values());
    long fingerprint = ProgramCache.fingerprint(sources, project.jars());
    String className = ProgramCache.classNameOf(file);
    Program program =
        cache.find(className, fingerprint).orElseGet(() -> translate(file, project, className));
    return new TalendJob(this, project, ItemName.of(file), program, fingerprint);
  }

  private Program translate(Path file, Project project, String className) {
    ItemParser parser = parser();
    Item item = parser.parse(file);
    Map<String, Path> joblets = project.joblets();
    Refusals refusals = new Refusals(file);
    refusals.attempt(
        "its joblets",
        () ->
            Joblets.inline(
                item, name -> Optional.ofNullable(joblets.get(name)).map(parser::parse)));
    refusals.attempt("the job's settings", () -> StatsAndLogs.addTo(item));
    JobGraph graph = new JobGraph(item, refusals);
    JobWriter writer = new JobWriter(graph, Components::of, refusals);
    return new Program(
        className,
        writer.variableNames(),
        RunJob.calledBy(graph),
        writer.write(className),
        Map.of());
  }
}
