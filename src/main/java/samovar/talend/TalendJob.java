package samovar.talend;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.Drivers;
import samovar.model.Context;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Source;
import samovar.talend.project.ItemName;
import samovar.talend.project.JobCompiler;
import samovar.talend.project.Program;
import samovar.talend.project.Project;
import samovar.talend.project.ProjectClasses;
import samovar.talend.runtime.Executable;
import samovar.talend.runtime.GeneratedJob;
import samovar.talend.runtime.JobName;
import samovar.talend.runtime.JobRun;

/** A Talend job: the step that runs it as the root, and what tRunJob calls. */
final class TalendJob implements Step, Executable {
  private final TalendReader reader;
  private final Project project;
  private final ItemName item;
  private final long fingerprint;
  private final Map<JobName, Path> children = new ConcurrentHashMap<>();
  private volatile Program program;

  TalendJob(
      TalendReader reader, Project project, ItemName item, Program program, long fingerprint) {
    this.reader = reader;
    this.project = project;
    this.item = item;
    this.program = program;
    this.fingerprint = fingerprint;
  }

  List<String> variables() {
    return program.variables();
  }

  @Override
  public void prepare(StepContext context) {
    compile(context);
    for (JobName call : program.calls()) {
      try {
        find(call);
      } catch (Failure problem) {
        context
            .log()
            .warn(
                "the call of "
                    + call.name()
                    + " will fail if it is reached: "
                    + problem.getMessage());
      }
    }
  }

  /** Compiles the job, without keeping the result, and looks for the jobs that it calls. */
  @Override
  public Schema foresee(List<Schema> inputs, StepContext context) {
    if (!program.isCompiled()) {
      compiledWith(context);
    }
    program.calls().forEach(this::find);
    return Schema.EMPTY;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Source(Schema.EMPTY, out -> runAsRoot(context));
  }

  @Override
  public Identity identity() {
    return new Identity(
        item.file(),
        item.name(),
        item.version().isEmpty() ? "0.1" : item.version(),
        project.name());
  }

  @Override
  public String source() {
    return program.source();
  }

  @Override
  public GeneratedJob instantiate(JobRun run) {
    ProjectClasses classes =
        run.session().resources().instance(ProjectClasses.class, () -> newClasses(run.context()));
    try {
      return classes
          .define(program)
          .asSubclass(GeneratedJob.class)
          .getConstructor(JobRun.class)
          .newInstance(run);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a compiled job has its class and this constructor", e);
    }
  }

  @Override
  public Map<String, String> deployedContext(String context) {
    return project.deployedContext(item, context);
  }

  @Override
  public Executable child(JobName name, Context context) {
    TalendJob child = find(name);
    try {
      child.compile(context);
    } catch (Failure problem) {
      throw new Failure(child.item.file().getFileName() + ": " + problem.getMessage(), problem);
    }
    return child;
  }

  private TalendJob find(JobName job) {
    String version = job.version().isEmpty() ? "" : " in version " + job.version();
    return reader.jobAt(
        project,
        children.computeIfAbsent(
            job,
            unused ->
                project
                    .findJob(job.name(), job.id(), job.version())
                    .orElseThrow(
                        () ->
                            new Failure("the project has no job '" + job.name() + "'" + version))));
  }

  private void runAsRoot(StepContext context) {
    String contextName = requireNonNullElse(context.variables().get(TalendReader.CONTEXT), "");
    int code = JobRun.runRoot(this, contextName, context.invocation().parameters(), context);
    context.result().setExitStatus(code);
    if (code != 0) {
      throw new Failure("the job has ended with the exit code " + code);
    }
  }

  private synchronized void compile(Context context) {
    if (!program.isCompiled()) {
      program = compiledWith(context);
      reader.cache().keep(program, fingerprint, context.log());
    }
  }

  private Program compiledWith(Context context) {
    try (ProjectClasses libraries = newClasses(context)) {
      return new JobCompiler(libraries, project.routines()).compile(program);
    } catch (IOException e) {
      throw Failure.cannot("close the jars of " + project.name(), e);
    }
  }

  private ProjectClasses newClasses(Context context) {
    return new ProjectClasses(project.jars(), Drivers.libraries(context));
  }
}
