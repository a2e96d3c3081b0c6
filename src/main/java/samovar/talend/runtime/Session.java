package samovar.talend.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import samovar.data.convert.Conversions;
import samovar.data.convert.DateMask;
import samovar.model.Context;
import samovar.model.LineStream;
import samovar.model.Log;
import samovar.model.Resources;

/**
 * What would be a process in Talend, and what its jobs share in static fields. The root job has
 * one, and so has each that is called as an independent process. For any thread.
 */
public final class Session implements AutoCloseable {
  /** Routines are static methods, so they find their session through their thread. */
  private static final ThreadLocal<Session> CURRENT = new InheritableThreadLocal<>();

  private static final int MOST_KEPT_PATTERNS = 1000;

  private final Conversions conversions;
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();
  private final Map<String, DateMask> dateMasks = new ConcurrentHashMap<>();
  private final Map<String, Integer> sequences = new ConcurrentHashMap<>();
  private final Resources resources = new Resources();
  private volatile PrintStream out;
  private volatile PrintStream err;

  Session(Context context, PrintStream out) {
    conversions = context.conversions();
    this.out = out;
    // Standard error goes through the log, which hides passwords.
    Log log = context.invocation().log().about("stderr");
    LineStream lines = resources.own(new LineStream(line -> log.write(Log.Level.ERROR, line)));
    err = new PrintStream(lines, true, UTF_8);
  }

  /** Makes it the session of this thread. */
  void enter() {
    CURRENT.set(this);
  }

  public static Session current() {
    return requireNonNull(CURRENT.get(), "no Talend job runs on this thread");
  }

  /** What lasts as long as it does, such as the classes of routines and shared connections. */
  public Resources resources() {
    return resources;
  }

  public Conversions conversions() {
    return conversions;
  }

  /** A lenient one. */
  public DateMask dateMask(String pattern) {
    DateMask known = dateMasks.get(pattern);
    return known != null ? known : dateMasks.computeIfAbsent(pattern, conversions::lenientDateMask);
  }

  /** A regular expression, which is compiled once unless a job makes very many. */
  public Pattern pattern(String regex) {
    if (patterns.size() > MOST_KEPT_PATTERNS) {
      patterns.clear();
    }
    return patterns.computeIfAbsent(regex, Pattern::compile);
  }

  /** The last value of each of {@code Numeric}'s sequences. */
  public Map<String, Integer> sequences() {
    return sequences;
  }

  @Override
  public void close() {
    try {
      resources.close();
    } finally {
      CURRENT.remove();
    }
  }

  PrintStream out() {
    return out;
  }

  PrintStream err() {
    return err;
  }

  void setOut(PrintStream stream) {
    out = stream;
  }

  void setErr(PrintStream stream) {
    err = stream;
  }
}
