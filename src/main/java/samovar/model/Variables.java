package samovar.model;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;

/** One scope of variables, which sees those of the scopes around it. Safe for several threads. */
public final class Variables {
  private static final int DEEPEST_NESTING = 50;

  /** An empty value hides the variable of an outer scope. */
  private final Map<String, Optional<String>> values = new ConcurrentHashMap<>();

  private final @Nullable Variables parent;
  private final boolean ofJob;
  private Consumer<Variables> onChild = child -> {};

  /** A copy of the values, until one changes. Guarded by this. */
  private @Nullable Map<String, Optional<String>> copy;

  /** An outermost scope. */
  public Variables() {
    this(null, false);
  }

  private Variables(@Nullable Variables parent, boolean ofJob) {
    this.parent = parent;
    this.ofJob = ofJob;
  }

  public Variables child() {
    return open(false);
  }

  /** A child that tells of each scope opened in it, so that a caller can read what a file set. */
  public Variables childTelling(Consumer<Variables> listener) {
    Variables child = child();
    child.onChild = listener;
    return child;
  }

  /** A child that is the scope of a job. */
  public Variables childOfJob() {
    return open(true);
  }

  private Variables open(boolean forJob) {
    Variables child = new Variables(this, forJob);
    onChild.accept(child);
    return child;
  }

  /** A child in which all that is set now keeps its value, whatever is set further out. */
  public Variables snapshot() {
    Variables snapshot = child();
    for (Variables scope = this; scope != null; scope = scope.parent) {
      scope.values.forEach(snapshot.values::putIfAbsent);
    }
    return snapshot;
  }

  /** The scopes of the jobs around this one, the innermost first. */
  public List<Variables> jobScopes() {
    List<Variables> jobs = new ArrayList<>();
    for (Variables scope = this; scope != null; scope = scope.parent) {
      if (scope.ofJob) {
        jobs.add(scope);
      }
    }
    return jobs;
  }

  public @Nullable Variables parent() {
    return parent;
  }

  public @Nullable String get(String name) {
    for (Variables scope = this; scope != null; scope = scope.parent) {
      Optional<String> value = scope.values.get(name);
      if (value != null) {
        return value.orElse(null);
      }
    }
    return null;
  }

  /** All that is visible here, by name. */
  public Map<String, String> all() {
    Map<String, String> all = new TreeMap<>();
    snapshot().values.forEach((name, value) -> value.ifPresent(text -> all.put(name, text)));
    return all;
  }

  /** Null unsets the variable. */
  public synchronized void set(String name, @Nullable String value) {
    values.put(name, Optional.ofNullable(value));
    copy = null;
  }

  /** What is set now in this scope and in each around it. It costs little while nothing changes. */
  public List<Map<String, Optional<String>>> scopes() {
    List<Map<String, Optional<String>>> scopes = new ArrayList<>();
    for (Variables scope = this; scope != null; scope = scope.parent) {
      scopes.add(scope.copy());
    }
    return scopes;
  }

  /** Sets variables that are listed as by {@link #scopes}. */
  public void setInScopes(List<Map<String, Optional<String>>> scopes) {
    scopes.get(0).forEach((name, value) -> set(name, value.orElse(null)));
    if (parent != null && scopes.size() > 1) {
      parent.setInScopes(scopes.subList(1, scopes.size()));
    }
  }

  /** Whether a variable is set to Y, yes or true. */
  public boolean isOn(String name) {
    String value = get(name);
    return value != null
        && Set.of("y", "yes", "true").contains(value.strip().toLowerCase(Locale.ROOT));
  }

  /** Replaces {@code %%NAME%%}, then {@code ${NAME}}, then {@code $[41,42]}. Unknown names stay. */
  public String resolve(String text) {
    return replace(resolveNames(text), "$[", "]", Variables::fromHex);
  }

  /** As {@link #resolve}, for a JSON path, in which {@code $[41]} is an index. */
  public String resolveNames(String text) {
    return substitute(substitute(text, "%%", "%%", 0), "${", "}", 0);
  }

  private synchronized Map<String, Optional<String>> copy() {
    if (copy == null) {
      copy = Map.copyOf(values);
    }
    return copy;
  }

  private String substitute(String text, String open, String close, int depth) {
    return replace(
        text,
        open,
        close,
        name -> {
          String value = get(name);
          if (value == null || value.equals(open + name + close)) {
            return null;
          }
          if (depth > DEEPEST_NESTING) {
            throw new Failure("the variable " + name + " is defined in terms of itself");
          }
          return substitute(value, open, close, depth + 1);
        });
  }

  /** Replaces each reference for which {@code lookUp} has a value. */
  private static String replace(
      String text, String open, String close, Function<String, @Nullable String> lookUp) {
    int start = text.indexOf(open);
    if (start < 0) {
      return text;
    }
    StringBuilder replaced = new StringBuilder();
    int done = 0;
    for (; start >= 0; start = text.indexOf(open, done)) {
      int end = text.indexOf(close, start + open.length());
      if (end < 0) {
        break;
      }
      String value = lookUp.apply(text.substring(start + open.length(), end));
      replaced.append(text, done, start);
      done = end + close.length();
      replaced.append(value != null ? value : text.substring(start, done));
    }
    return replaced.append(text, done, text.length()).toString();
  }

  /** Kettle turns any other text in these brackets into a NUL; here a JSON path keeps its index. */
  private static @Nullable String fromHex(String codes) {
    StringBuilder text = new StringBuilder();
    for (String code : codes.split(",", -1)) {
      if (code.isEmpty() || code.length() > 2 || !code.chars().allMatch(HexFormat::isHexDigit)) {
        return null;
      }
      text.append((char) HexFormat.fromHexDigits(code));
    }
    return text.toString();
  }
}
