package samovar.talend.runtime;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What tSetEnv and tSetProxy set. As in Talend they are Java's properties, so that users' own code
 * sees them. Each has its earlier value again when the {@link Session} ends.
 */
public final class SystemProperties implements AutoCloseable {
  private final Map<String, @Nullable String> earlier = new HashMap<>();

  public static SystemProperties of(JobRun job) {
    return job.session().resources().instance(SystemProperties.class, SystemProperties::new);
  }

  public synchronized void set(String name, String value) {
    String before = System.setProperty(name, value);
    if (!earlier.containsKey(name)) {
      earlier.put(name, before);
    }
  }

  /** Adds to a list of paths. */
  public synchronized void append(String name, String value) {
    String before = System.getProperty(name);
    set(name, before == null ? value : before + File.pathSeparator + value);
  }

  @Override
  public synchronized void close() {
    earlier.forEach(
        (name, value) -> {
          if (value == null) {
            System.clearProperty(name);
          } else {
            System.setProperty(name, value);
          }
        });
  }
}
