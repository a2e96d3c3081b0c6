package samovar.api;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import samovar.data.Failure;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.model.Definition;
import samovar.model.Errors;
import samovar.model.Log;

/** A Kettle transformation or job, or a Talend job. Any number of threads may run it at once. */
public final class Flow {
  private final Host host;
  private final Definition definition;

  private Flow(Host host, Definition definition) {
    this.host = host;
    this.definition = definition;
  }

  /**
   * Reads a file, and runs nothing.
   *
   * @throws FlowException if it is missing or broken, or uses what Samovar does not have
   */
  public static Flow load(Path file) {
    return load(file, Map.of());
  }

  /** With variables for the reading and for all runs, such as {@code SAMOVAR_DRIVERS}. */
  public static Flow load(Path file, Map<String, String> variables) {
    Host process = Host.ofThisProcess();
    Map<String, String> settings = new HashMap<>(process.settings());
    settings.putAll(variables);
    Host host = process.with(settings, process.sizes());
    Log log = Log.silent();
    try (Launch launch = new Launch(host, Request.PLAIN, log)) {
      return new Flow(host, launch.loader(null).load(file.toAbsolutePath().normalize()));
    } catch (Failure problem) {
      throw new FlowException(
          log.censor(Errors.describe(problem, false)),
          Launch.codeFor(problem, ExitCode.NOT_LOADED).number());
    }
  }

  public String name() {
    return definition.name();
  }

  /** The named parameters, or the context variables of a Talend job, with their defaults. */
  public Map<String, String> parameters() {
    Map<String, String> defaults = new LinkedHashMap<>();
    definition
        .parameters()
        .forEach(parameter -> defaults.put(parameter.name(), parameter.defaultValue()));
    return defaults;
  }

  /** A run to set up and start. It takes the file as that is then. */
  public FlowRun newRun() {
    return new FlowRun(host, definition);
  }
}
