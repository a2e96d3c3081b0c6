package samovar.launch;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.engine.Backend;
import samovar.engine.Outcome;
import samovar.job.JobRunner;
import samovar.kettle.KettleProperties;
import samovar.kettle.KettleReader;
import samovar.kettle.SharedObjects;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.Transformation;
import samovar.model.Unsupported;
import samovar.model.Variables;

/** Sets up a run, and executes a root file in it. */
public final class Launch implements AutoCloseable {
  private static final String PATH_MAP = "SAMOVAR_MAP_PATH";

  private final Host host;
  private final Request request;
  private final Log log;
  private final Map<String, String> secrets;
  private final Run run;
  private final Watchdog watchdog;
  private final Backend backend;

  public Launch(Host host, Request request, Log log) {
    this.host = host;
    this.request = request;
    this.log = log;
    request.parameters().forEach(log::hideIfSecret);
    Map<String, String> settings = KettleProperties.load(host.kettleHome());
    settings.putAll(host.settings());
    settings.putAll(request.variables());
    secrets = Secrets.of(settings, host.workingDirectory());
    Variables variables = variablesOf(settings);
    KettleProperties.refuseUnsupported(variables, host.kettleHome());
    watchdog = new Watchdog(variables, host.cancellation(), log);
    run = new Run(settingsOf(variables), variables, log);
    backend = Backends.of(run);
  }

  /** The code for an exception; a {@link Failure} means different things at different times. */
  public static ExitCode codeFor(Throwable problem, ExitCode ofFailure) {
    return problem instanceof Unsupported
        ? ExitCode.UNSUPPORTED
        : problem instanceof Failure ? ofFailure : ExitCode.UNEXPECTED;
  }

  public Run run() {
    return run;
  }

  public Backend backend() {
    return backend;
  }

  /** Takes connections from the {@code repository} too, if there is one. */
  public Loader loader(@Nullable Path repository) {
    Loader kettle = new KettleReader(new SharedObjects(host.kettleHome(), repository, run));
    return new AnyFormat(kettle, run);
  }

  public Invocation invocation(Loader loader) {
    Map<String, String> parameters = new HashMap<>(secrets);
    parameters.putAll(request.parameters());
    return new Invocation(
        run.variables(),
        parameters,
        request.arguments(),
        Result.EMPTY,
        host.cancellation(),
        log,
        loader);
  }

  /** Throws nothing: whatever goes wrong is logged. */
  public Ending execute(Definition definition, Loader loader, Observer observer) {
    return execute(definition, loader, observer, false);
  }

  /** As {@link #execute}, and a job that fails leaves what a later run needs to resume it. */
  public Ending executeResumably(Definition definition, Loader loader, Observer observer) {
    return execute(definition, loader, observer, true);
  }

  public void warnOfUndeclaredParameters(Definition definition) {
    List<String> declared =
        definition.parameters().stream().map(Definition.Parameter::name).toList();
    for (String name : request.parameters().keySet()) {
      if (!declared.contains(name) && !request.variables().containsKey(name)) {
        log.warn(
            definition.file().getFileName()
                + " declares no parameter '"
                + name
                + "', so it is not set. "
                + Suggestions.among(name, declared, "parameters")
                + " A variable goes into kettle.properties, or into JAVA_OPTS as -DNAME=VALUE.");
      }
    }
  }

  @Override
  public void close() {
    run.close();
  }

  private Variables variablesOf(Map<String, String> settings) {
    Variables variables = new Variables();
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      String name = setting.getKey();
      if (!name.equals(Request.SECRETS) && !name.startsWith(Secrets.PREFIX)) {
        variables.set(name, setting.getValue());
        log.hideIfSecret(name, setting.getValue());
      }
    }
    for (Map.Entry<String, String> secret : secrets.entrySet()) {
      log.hide(secret.getValue());
      if (!request.variables().containsKey(secret.getKey())) {
        variables.set(secret.getKey(), secret.getValue());
      }
    }
    return variables;
  }

  private Run.Settings settingsOf(Variables variables) {
    Map<String, String> pathMap =
        Request.pairs(
            PATH_MAP,
            Stream.of(requireNonNullElse(variables.get(PATH_MAP), "").split(";", -1))
                .filter(pair -> !pair.isBlank())
                .toList());
    pathMap.putAll(request.pathMap());
    return new Run.Settings(
        host.workingDirectory(),
        pathMap,
        host.locale(),
        host.timeZone(),
        variables.isOn(Request.AS_KETTLE),
        request.debug(),
        host.out(),
        host.sizes());
  }

  private Ending execute(
      Definition definition, Loader loader, Observer observer, boolean resumable) {
    try (watchdog) {
      run.workers().start(watchdog::watch);
      warnOfUndeclaredParameters(definition);
      Invocation invocation = invocation(loader);
      JobRunner runner = new JobRunner(run, observer.and(watchdog), backend);
      return definition instanceof Job job
          ? execute(job, runner, invocation, resumable)
          : execute((Transformation) definition, runner, invocation);
    } catch (RuntimeException | Error problem) {
      log.error(Errors.describe(problem, request.debug()));
      return new Ending(codeFor(problem, ExitCode.FAILED), Result.EMPTY.failed());
    }
  }

  private Ending execute(Transformation transformation, JobRunner runner, Invocation invocation) {
    Outcome outcome = backend.execute(runner.engine(), transformation, invocation);
    int chosen = (int) outcome.result().figure(Result.Figure.EXIT_STATUS);
    ExitCode code =
        switch (outcome.status()) {
          case SUCCEEDED -> ExitCode.SUCCESS;
          case FAILED -> chosen == 0 ? ExitCode.FAILED : new ExitCode(chosen);
          case NOT_PREPARED -> ExitCode.NOT_PREPARED;
          case REFUSED -> ExitCode.UNSUPPORTED;
          case CRASHED -> ExitCode.UNEXPECTED;
        };
    return new Ending(code, outcome.result());
  }

  private Ending execute(Job job, JobRunner runner, Invocation invocation, boolean resumable) {
    runner.check(job, invocation);
    Result result =
        resumable
            ? new Resumption(job, request, invocation, run, host.stateFolder()).execute(runner)
            : runner.execute(job, invocation);
    if (result.succeeded()) {
      return new Ending(ExitCode.SUCCESS, result);
    }
    if (result.errors() > 0) {
      log.error("Finished with errors");
    }
    if (runner.refusedAnEntry()) {
      return new Ending(ExitCode.UNSUPPORTED, result);
    }
    return new Ending(runner.hasCrashed() ? ExitCode.UNEXPECTED : ExitCode.FAILED, result);
  }
}
