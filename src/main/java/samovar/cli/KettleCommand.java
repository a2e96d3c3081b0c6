package samovar.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileList;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.kettle.FileRepository;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Run;
import samovar.model.Unsupported;
import samovar.model.Variables;

/**
 * {@code pan.sh} and {@code kitchen.sh}: Kettle's options and exit codes around a {@link Launch}.
 */
final class KettleCommand {
  private static final String USAGE =
      """
      Options, as -name=value, /name:value or -name value:
        -file            the file to run
        -rep, -dir, -%s   or a file repository, a directory in it, and a name
        -norep           ignore -rep
        -param:K=V       set a named parameter; -listparam lists them
        -level           Nothing, Error, Minimal, Basic, Detailed, Debug or Rowlevel
        -logfile         append the log to this file too
        -listrep, -listdir, -%s, -version
      """;

  private final KettleTool tool;
  private final KettleArguments arguments;
  private final Host host;

  private KettleCommand(KettleTool tool, List<String> words, Host host) {
    this.tool = tool;
    this.arguments = new KettleArguments(tool, words);
    this.host = host.in(host.workingDirectory().resolve(arguments.value("initialDir")));
  }

  static int execute(KettleTool tool, List<String> words, Host host) {
    if (words.isEmpty()) {
      host.out().print(USAGE.formatted(tool.nameOption, tool.listSwitch));
      return ExitCode.USAGE.number();
    }
    return new KettleCommand(tool, words, host).execute();
  }

  private int execute() {
    boolean isPan = tool == KettleTool.PAN;
    if (arguments.malformed() != null) {
      host.err().println(tool.title + ": " + arguments.malformed());
      if (isPan) {
        return ExitCode.UNSUPPORTED.number();
      }
    }
    try (KettleLog log = new KettleLog(tool, arguments, host)) {
      return execute(log);
    } catch (Failure unwritableLog) {
      host.err().println(tool.title + ": " + unwritableLog.getMessage());
      return (isPan ? ExitCode.UNEXPECTED : ExitCode.FAILED).number();
    }
  }

  private int execute(KettleLog log) {
    Map<String, String> settings =
        arguments.isOn("safemode") ? Map.of(Run.SAFE_MODE, "Y") : Map.of();
    Request request =
        new Request(arguments.parameters(), arguments.arguments(), settings, Map.of(), false);
    ExitCode ofFailure = ExitCode.NOT_LOADED;
    try (Launch launch = new Launch(host, request, log.log())) {
      refuseWhatIsMissing();
      if (arguments.isOn("version")) {
        log.log().basic("Kettle version 9.4.0.0, as Samovar " + Cli.version());
      }
      Path repository = repository(launch.run());
      ExitCode listed = list(repository);
      if (listed != null) {
        return listed.number();
      }
      Path file = locate(repository, launch.run());
      ofFailure = tool == KettleTool.PAN ? ExitCode.FAILED : ExitCode.NOT_LOADED;
      Loader loader = launch.loader(repository);
      Definition definition = loader.load(file);
      return arguments.isOn("listparam")
          ? listParameters(definition, log.log())
          : run(definition, launch, loader, log);
    } catch (RuntimeException | Error problem) {
      log.log().error(Errors.describe(problem, false));
      host.out()
          .println(
              tool == KettleTool.PAN
                  ? "Processing has stopped because of an error: the transformation couldn't be loaded."
                  : "ERROR: Kitchen can't continue because the job couldn't be loaded.");
      return Launch.codeFor(problem, ofFailure).number();
    }
  }

  private int run(Definition definition, Launch launch, Loader loader, KettleLog log) {
    Variables variables = launch.run().variables();
    log.begin(definition);
    ExitCode code = launch.executeResumably(definition, loader, log).code();
    log.end(code);
    String chosen = requireNonNullElse(variables.get("KETTLE_TRANS_PAN_JVM_EXIT_CODE"), "");
    return tool == KettleTool.PAN
            && code.number() == ExitCode.FAILED.number()
            && chosen.matches("-?\\d{1,9}")
        ? Integer.parseInt(chosen)
        : code.number();
  }

  private void refuseWhatIsMissing() {
    for (String option : List.of(tool.exportSwitch, "zip", "jarfile", "stepname")) {
      if (!arguments.value(option).isEmpty()) {
        throw new Unsupported("the option -" + option + " is not supported", List.of("-" + option));
      }
    }
  }

  private @Nullable Path repository(Run run) {
    String forced = requireNonNullElse(System.getenv("KETTLE_REPOSITORY"), "");
    String name = forced.isEmpty() ? arguments.value("rep") : forced;
    return name.isEmpty() || arguments.isOn("norep")
        ? null
        : FileRepository.rootOf(name, host.kettleHome(), run);
  }

  /** A name that the repository does not have falls back on {@code -file}. */
  private Path locate(@Nullable Path repository, Run run) {
    String name = arguments.value(tool.nameOption);
    String file = arguments.value("file");
    Path inRepository =
        repository == null || name.isEmpty()
            ? null
            : directory(repository).resolve(name + tool.extension);
    if (inRepository != null && Files.exists(inRepository)) {
      return inRepository;
    }
    if (file.isEmpty()) {
      throw new Failure(
          inRepository != null
              ? inRepository + " does not exist"
              : "nothing to load: give -file, or -rep and -" + tool.nameOption);
    }
    return FileNames.toPath(file, run);
  }

  private Path directory(Path repository) {
    return repository.resolve(arguments.value("dir").replaceFirst("^/+", ""));
  }

  /** Null if nothing was to be listed. */
  private @Nullable ExitCode list(@Nullable Path repository) {
    if (arguments.isOn("listrep")) {
      List<FileRepository> all = FileRepository.listed(host.kettleHome());
      for (int i = 0; i < all.size(); i++) {
        host.out()
            .println(
                "#" + (i + 1) + " : " + all.get(i).name() + " [" + all.get(i).description() + "]");
      }
      return tool == KettleTool.PAN ? ExitCode.SUCCESS : ExitCode.NOT_LOADED;
    }
    boolean files = arguments.isOn(tool.listSwitch);
    if (repository == null || !(files || arguments.isOn("listdir"))) {
      return null;
    }
    for (InputFile found :
        FileList.search(
            InputFile.of(directory(repository)),
            false,
            child ->
                files
                    ? child.name().endsWith(tool.extension)
                    : child.isFolder() && !child.isHidden())) {
      String name = found.shortName();
      host.out().println(files ? name.substring(0, name.length() - tool.extension.length()) : name);
    }
    return ExitCode.SUCCESS;
  }

  private int listParameters(Definition definition, Log log) {
    for (Definition.Parameter parameter : definition.parameters()) {
      String value = arguments.parameters().getOrDefault(parameter.name(), "");
      String preset =
          parameter.defaultValue().isEmpty() ? "" : ", default=" + parameter.defaultValue();
      log.hideIfSecret(parameter.name(), parameter.defaultValue());
      host.out()
          .println(
              log.censor(
                  "Parameter: "
                      + parameter.name()
                      + "="
                      + value
                      + preset
                      + " : "
                      + parameter.description()));
    }
    return ExitCode.NOT_LOADED.number();
  }
}
