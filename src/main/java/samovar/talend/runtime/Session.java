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

/** What all Talend jobs of one run share, and Talend keeps in static fields. For any thread. */
public final class Session {
  /** Routines are static methods, so they find their run through their thread. */
  private static final ThreadLocal<Session> CURRENT = new InheritableThreadLocal<>();

  private static final int MOST_KEPT_PATTERNS = 1000;

  private final Conversions conversions;
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();
  private final Map<String, DateMask> dateMasks = new ConcurrentHashMap<>();
  private final Map<String, Integer> sequences = new ConcurrentHashMap<>();
  private volatile PrintStream out;
  private volatile PrintStream err;

  private Session(Context context) {
    conversions = context.conversions();
    out = context.run().settings().out();
    // Standard error goes through the log, which hides passwords.
    Log log = context.invocation().log().about("stderr");
    err = new PrintStream(new LineStream(line -> log.write(Log.Level.ERROR, line)), true, UTF_8);
  }

  /** Makes the run's session that of this thread, which belongs to that run. */
  static void enter(Context context) {
    CURRENT.set(context.run().resources().instance(Session.class, () -> new Session(context)));
  }

  public static Session current() {
    return requireNonNull(CURRENT.get(), "no Talend job runs on this thread");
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
