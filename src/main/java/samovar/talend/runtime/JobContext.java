package samovar.talend.runtime;

import static java.util.Objects.requireNonNull;

import java.text.ParsePosition;
import java.util.Arrays;
import java.util.Date;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.convert.DateMask;
import samovar.talend.row.Attribute;
import samovar.talend.row.JavaType;
import samovar.talend.row.ValueText;

/**
 * What users' code knows as {@code context}: text properties, and in the generated subclass a typed
 * field for each variable.
 */
public abstract class JobContext extends Properties {
  private static final long serialVersionUID = 1;
  private static final String DATE_PATTERN = "yyyy-MM-dd HH:mm:ss";

  private final transient JobRun job;
  private final transient Map<String, JavaType> types = new LinkedHashMap<>();
  private final transient Set<String> passwords = new HashSet<>();
  private final transient Map<String, Map<String, String>> groups = new LinkedHashMap<>();

  protected JobContext(JobRun job) {
    this.job = job;
  }

  protected final void declare(String name, JavaType type, boolean isPassword) {
    types.put(name, type);
    if (isPassword) {
      passwords.add(name);
    }
  }

  /** The values that the job's file has for one context: names and texts in turn. */
  protected final void group(String name, String... saved) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < saved.length; i += 2) {
      values.put(saved[i], saved[i + 1]);
    }
    groups.put(name, values);
  }

  final Map<String, Map<String, String>> groups() {
    return groups;
  }

  public final Set<String> variableNames() {
    return types.keySet();
  }

  public final boolean isPassword(String name) {
    return passwords.contains(name);
  }

  /** Sets a property and, if the job declares it, its field. */
  public final void assignText(String name, String text) {
    // One that cannot be read stays as it is, and fails only the component that uses it.
    String plain =
        isPassword(name) && !StoredPasswords.isLocked(text) ? job.password(name, text) : text;
    job.log().hideIfSecret(name, plain);
    setProperty(name, plain);
    JavaType type = types.get(name);
    if (type != null) {
      setField(name, parse(name, type, plain));
    }
  }

  /** Passes a value on from another job, whose variable may have another type. */
  final void assign(String name, @Nullable Object value) {
    JavaType type = types.get(name);
    if (type == null || value instanceof String) {
      assignText(name, textOf(value));
    } else {
      setProperty(name, textOf(value));
      setField(name, reader(name, type).convert(value));
    }
  }

  public final @Nullable Object valueOf(String name) {
    try {
      return types.containsKey(name) ? getClass().getField(name).get(this) : getProperty(name);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("each variable has a public field", e);
    }
  }

  /** A key and a value for each variable. */
  public final List<List<@Nullable String>> dump(boolean hidesPasswords) {
    synchronizeContext();
    return stringPropertyNames().stream()
        .map(
            name ->
                Arrays.asList(
                    name, hidesPasswords && isPassword(name) ? "********" : getProperty(name)))
        .toList();
  }

  /** Gives each property the value that code has left in its field. */
  public final void synchronizeContext() {
    for (String name : types.keySet()) {
      Object value = valueOf(name);
      if (value != null) {
        setProperty(name, textOf(value));
      }
    }
  }

  @SuppressWarnings("JavaUtilDate") // The type of Talend's dates.
  private String textOf(@Nullable Object value) {
    if (value instanceof Date date) {
      return DATE_PATTERN + ";" + job.conversions().dateMask(DATE_PATTERN).print(date.getTime());
    }
    return value == null ? "" : value.toString();
  }

  private @Nullable Object parse(String name, JavaType type, String text) {
    if (type == JavaType.STRING || type == JavaType.OBJECT) {
      return text;
    }
    int patternEnd = type == JavaType.DATE ? text.indexOf(';') : -1;
    String pattern = patternEnd > 0 ? text.substring(0, patternEnd) : DATE_PATTERN;
    String value = text.substring(patternEnd + 1);
    try {
      if (value.isBlank()) {
        return null;
      }
      return type == JavaType.DATE ? parseDate(value, pattern) : reader(name, type).parse(value);
    } catch (RuntimeException e) {
      String problem = BadValue.quote(text) + " is no " + type.simpleName();
      job.log().warn("the context variable " + name + " is null, since " + problem);
      return null;
    }
  }

  /** Unlike a column, a variable is read by Java's rules alone. */
  private Date parseDate(String text, String pattern) {
    DateMask mask = job.conversions().lenientDateMask(pattern);
    return Date.from(requireNonNull(mask.parse(text.trim(), new ParsePosition(0))));
  }

  private ValueText reader(String name, JavaType type) {
    return new ValueText(Attribute.of(name, type, DATE_PATTERN), job.conversions());
  }

  private void setField(String name, @Nullable Object value) {
    try {
      getClass().getField(name).set(this, value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("each variable has a public field", e);
    }
  }
}
