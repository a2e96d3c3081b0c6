package samovar.launch;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/**
 * What a run takes from its surroundings, so that one process can have many.
 *
 * @param kettleHome the folder that holds {@code .kettle}
 * @param settings see {@link #settingsOfThisProcess}
 * @param isTerminal whether a person watches standard error
 */
public record Host(
    Path workingDirectory,
    Path kettleHome,
    Map<String, String> settings,
    Locale locale,
    TimeZone timeZone,
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean isTerminal,
    Run.Sizes sizes,
    Cancellation cancellation) {

  /** How the names of Samovar's own settings start. */
  public static final String OWN = "SAMOVAR_";

  private static final String STATE = OWN + "STATE";

  public static Host ofThisProcess() {
    return new Host(
        Path.of("").toAbsolutePath(),
        Path.of(
            firstGiven(
                System.getenv("KETTLE_HOME"),
                System.getProperty("KETTLE_HOME"),
                System.getProperty("user.home"))),
        settingsOfThisProcess(),
        Locale.getDefault(),
        TimeZone.getDefault(),
        System.in,
        System.out,
        System.err,
        Boolean.getBoolean("samovar.terminal"),
        Run.Sizes.standard(),
        new Cancellation());
  }

  /**
   * Java's properties, and Samovar's own environment variables. They are copied, so that a property
   * which the code in one run sets is no variable of the next.
   */
  public static Map<String, String> settingsOfThisProcess() {
    Map<String, String> settings = new HashMap<>();
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      if (variable.getKey().startsWith(OWN)) {
        settings.put(variable.getKey(), variable.getValue());
      }
    }
    for (String name : System.getProperties().stringPropertyNames()) {
      settings.put(name, System.getProperty(name, ""));
    }
    return settings;
  }

  /** Empty if it is not set. */
  public String setting(String name) {
    return settings.getOrDefault(name, "");
  }

  /** Where what outlasts a run is kept. It may not exist yet. */
  public Path stateFolder() {
    String shared =
        firstGiven(
            System.getenv("XDG_STATE_HOME"),
            firstGiven(System.getenv("HOME"), setting("user.home")) + "/.local/state");
    return workingDirectory.resolve(firstGiven(setting(STATE), shared + "/samovar"));
  }

  public Host in(Path directory) {
    return new Host(
        directory,
        kettleHome,
        settings,
        locale,
        timeZone,
        in,
        out,
        err,
        isTerminal,
        sizes,
        cancellation);
  }

  public Host with(Map<String, String> otherSettings, Run.Sizes otherSizes) {
    return new Host(
        workingDirectory,
        kettleHome,
        otherSettings,
        locale,
        timeZone,
        in,
        out,
        err,
        isTerminal,
        otherSizes,
        cancellation);
  }

  /** For one run among others, which has its own output and is stopped on its own. */
  public Host forOneRun(PrintStream output) {
    return new Host(
        workingDirectory,
        kettleHome,
        settings,
        locale,
        timeZone,
        InputStream.nullInputStream(),
        output,
        err,
        false,
        sizes,
        new Cancellation());
  }

  private static String firstGiven(@Nullable String... choices) {
    return Stream.of(choices)
        .filter(choice -> choice != null && !choice.isEmpty())
        .findFirst()
        .orElse("");
  }
}
