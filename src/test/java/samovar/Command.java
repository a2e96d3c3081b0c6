package samovar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import samovar.cli.Cli;
import samovar.launch.Host;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/** Runs the {@code samovar} command in this process, in a folder of its own. */
public record Command(
    Path folder, Run.Sizes sizes, Locale locale, TimeZone timeZone, Map<String, String> settings) {

  /** Puts the edges of batches everywhere, fills every ring, and spills whatever holds rows. */
  public static final Run.Sizes TINY = new Run.Sizes(2, 1, 1 << 20);

  /** What a command left behind. */
  public record Ended(int exitCode, String out, String log) {}

  public static Command in(Path folder) {
    return new Command(
        folder, Run.Sizes.standard(), Locale.US, TimeZone.getTimeZone("UTC"), Map.of());
  }

  public Command withSizes(Run.Sizes other) {
    return new Command(folder, other, locale, timeZone, settings);
  }

  /** As if this environment variable were set, and no other. */
  public Command withSetting(String name, String value) {
    return new Command(folder, sizes, locale, timeZone, Map.of(name, value));
  }

  public Ended execute(String... args) {
    return execute(new Cancellation(), args);
  }

  public Ended execute(Cancellation cancellation, String... args) {
    return execute(cancellation, null, args);
  }

  /** As at a terminal, on which someone types these keys. */
  public Ended executeTyping(String keys, String... args) {
    return execute(new Cancellation(), keys, args);
  }

  private Ended execute(Cancellation cancellation, @Nullable String keys, String[] args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Map<String, String> all = Host.settingsOfThisProcess();
    all.putAll(settings);
    Host host =
        new Host(
            folder,
            folder,
            all,
            locale,
            timeZone,
            new ByteArrayInputStream(keys == null ? new byte[0] : keys.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            keys != null,
            sizes,
            cancellation);
    // A real host has the JVM's zone, and the Java classes that scripts use read it from there.
    TimeZone before = TimeZone.getDefault();
    TimeZone.setDefault(timeZone);
    try {
      int code = new Cli(host).execute(args);
      return new Ended(code, out.toString(UTF_8), err.toString(UTF_8));
    } finally {
      TimeZone.setDefault(before);
    }
  }
}
