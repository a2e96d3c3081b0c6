package samovar.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import samovar.data.Guard;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;

/** Writes Kettle-style log lines about one subject, such as a step. Safe for several threads. */
public final class Log {
  /** Kettle's levels, from the quietest. */
  public enum Level {
    NOTHING,
    ERROR,
    MINIMAL,
    BASIC,
    DETAILED,
    DEBUG,
    ROWLEVEL
  }

  /** What kind of news a line is. */
  public enum Severity {
    ERROR("ERROR: "),
    WARNING("WARNING: "),
    INFO(""),
    DEBUG("");

    private final String mark;

    Severity(String mark) {
      this.mark = mark;
    }
  }

  /**
   * One message, without its secrets.
   *
   * @param text as Kettle writes it: each of its lines starts with the time and the subject
   */
  public record Line(long millis, Severity severity, String subject, String message, String text) {}

  /** Hiding a shorter secret would garble the log, and so give the secret away. */
  private static final int SHORTEST_SECRET = 4;

  private static final List<String> SECRET_WORDS =
      List.of("password", "passwd", "pwd", "secret", "token");

  /** A secret that is part of another must not go first, or the rest of that one would show. */
  private static final Comparator<String> LONGEST_FIRST =
      Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder());

  private record Sink(Consumer<Line> lines, Level level) {
    boolean takes(Level wanted) {
      return wanted != Level.NOTHING && wanted.compareTo(level) <= 0;
    }
  }

  private final List<Sink> sinks;
  private final DateMask clock;
  private final Set<String> secrets;
  private final String subject;

  /** The {@code sink} takes whole lines, without their ends, from any thread. */
  public Log(Consumer<String> sink, Level level, TimeZone zone) {
    this(new Sink(line -> sink.accept(line.text()), level), zone);
  }

  /** It shows nothing, and still knows what to {@linkplain #censor censor}. */
  public static Log silent() {
    return new Log(line -> {}, Level.NOTHING, TimeZone.getDefault());
  }

  /** For a {@code sink} that wants the parts of each message. */
  public static Log ofLines(Consumer<Line> sink, Level level, TimeZone zone) {
    return new Log(new Sink(sink, level), zone);
  }

  private Log(Sink sink, TimeZone zone) {
    this(
        List.of(sink),
        new Conversions(Locale.US, zone, Guard.STRICT, Map.of()).dateMask("yyyy/MM/dd HH:mm:ss"),
        new ConcurrentSkipListSet<>(LONGEST_FIRST),
        "Samovar");
  }

  private Log(List<Sink> sinks, DateMask clock, Set<String> secrets, String subject) {
    this.sinks = sinks;
    this.clock = clock;
    this.secrets = secrets;
    this.subject = subject;
  }

  public Log about(String other) {
    return new Log(sinks, clock, secrets, other);
  }

  /** This log, with a copy of its lines going to one more sink, at a level of its own. */
  public Log alsoTo(Consumer<String> sink, Level level) {
    List<Sink> all = new ArrayList<>(sinks);
    all.add(new Sink(line -> sink.accept(line.text()), level));
    return new Log(all, clock, secrets, subject);
  }

  /** This log without any line but warnings, for work whose caller reports on it. */
  public Log onlyWarnings() {
    Consumer<Line> warnings =
        line -> {
          if (line.severity() == Severity.WARNING) {
            send(Level.MINIMAL, line);
          }
        };
    return new Log(List.of(new Sink(warnings, Level.MINIMAL)), clock, secrets, subject);
  }

  /** Keeps a password out of all later lines, whatever their subject. */
  public void hide(String secret) {
    if (secret.length() >= SHORTEST_SECRET) {
      secrets.add(secret);
    }
  }

  /** Hides the value of a variable or option if its name says that it is a secret. */
  public void hideIfSecret(String name, String value) {
    if (isSecret(name)) {
      hide(value);
    }
  }

  public static boolean isSecret(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    for (String word : SECRET_WORDS) {
      if (lower.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** The text without the secrets that were {@linkplain #hide hidden}. */
  public String censor(String text) {
    String shown = text;
    for (String secret : secrets) {
      shown = shown.replace(secret, "********");
    }
    return shown;
  }

  public boolean shows(Level wanted) {
    for (Sink sink : sinks) {
      if (sink.takes(wanted)) {
        return true;
      }
    }
    return false;
  }

  public void error(String message) {
    write(Level.ERROR, Severity.ERROR, message);
  }

  public void warn(String message) {
    write(Level.MINIMAL, Severity.WARNING, message);
  }

  public void basic(String message) {
    write(Level.BASIC, message);
  }

  public void write(Level wanted, String message) {
    write(wanted, wanted.compareTo(Level.BASIC) > 0 ? Severity.DEBUG : Severity.INFO, message);
  }

  private void write(Level wanted, Severity severity, String message) {
    if (!shows(wanted)) {
      return;
    }
    String shown = censor(message);
    long now = System.currentTimeMillis();
    String prefix = clock.print(now) + " - " + subject + " - ";
    String text = prefix + severity.mark + shown.replace("\n", "\n" + prefix);
    send(wanted, new Line(now, severity, subject, shown, text));
  }

  private void send(Level wanted, Line line) {
    for (Sink sink : sinks) {
      if (sink.takes(wanted)) {
        sink.lines().accept(line);
      }
    }
  }
}
