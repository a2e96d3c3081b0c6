package samovar.model;

import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicBoolean;
import samovar.data.Guard;
import samovar.data.Type;
import samovar.data.convert.Conversions;
import samovar.parallel.Workers;
import samovar.spill.Leftovers;
import samovar.spill.MemoryBudget;
import samovar.spill.Spill;

/** A root file and all that it calls. Everything that they share is here, and nothing is static. */
public final class Run implements AutoCloseable {
  /** The variable that makes merging streams of different layouts an error. */
  public static final String SAFE_MODE = "SAMOVAR_SAFE_MODE";

  /**
   * How a run is set up.
   *
   * @param pathMap prefixes of file names, and what replaces them
   * @param asKettle whether guards warn instead of failing
   * @param debug whether errors come with stack traces
   * @param out the run's standard output
   */
  public record Settings(
      Path workingDirectory,
      Map<String, String> pathMap,
      Locale locale,
      TimeZone timeZone,
      boolean asKettle,
      boolean debug,
      PrintStream out,
      Sizes sizes) {}

  /** Sizes that change the speed and the memory of a run, and never its result. */
  public record Sizes(int batchRows, int ringSlots, long memoryBytes) {
    public static Sizes standard() {
      return new Sizes(4096, 4, MemoryBudget.defaultLimit());
    }
  }

  private final Settings settings;
  private final Variables variables;
  private final Log log;
  private final Resources resources = new Resources();
  private final Workers workers = resources.own(new Workers());
  private final Instant started = Instant.ofEpochMilli(System.currentTimeMillis());
  private final Spill spill;
  private final Conversions conversions;

  /** The {@code variables} are the outermost scope, which Kettle calls that of the JVM. */
  public Run(Settings settings, Variables variables, Log log) {
    this.settings = settings;
    this.variables = variables;
    this.log = log;
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    spill =
        new Spill(
            new MemoryBudget(settings.sizes().memoryBytes()),
            temporary,
            new Leftovers(),
            workers,
            settings.sizes().batchRows());
    Map<Type, String> defaultMasks = new EnumMap<>(Type.class);
    for (Type type : Type.values()) {
      String mask =
          variables.get("KETTLE_DEFAULT_" + type.toString().toUpperCase(Locale.ROOT) + "_FORMAT");
      if (mask != null && !mask.isEmpty()) {
        defaultMasks.put(type, mask);
      }
    }
    conversions =
        new Conversions(settings.locale(), settings.timeZone(), Guard.STRICT, defaultMasks);
  }

  public Settings settings() {
    return settings;
  }

  public Variables variables() {
    return variables;
  }

  public Log log() {
    return log;
  }

  public Instant started() {
    return started;
  }

  public Workers workers() {
    return workers;
  }

  public Spill spill() {
    return spill;
  }

  /** What lasts as long as the run. */
  public Resources resources() {
    return resources;
  }

  /** A guard for one step or entry. With {@code --as-kettle} it warns in that log, once. */
  public Guard guard(Log subject) {
    if (!settings.asKettle()) {
      return Guard.STRICT;
    }
    AtomicBoolean warned = new AtomicBoolean();
    return damage -> {
      if (!warned.getAndSet(true)) {
        subject.warn(damage.getMessage() + " Going on as Kettle would.");
      }
    };
  }

  public Conversions conversions(Guard guard) {
    return conversions.withGuard(guard);
  }

  @Override
  public void close() {
    resources.close();
  }
}
