package samovar.talend.runtime;

import org.jspecify.annotations.Nullable;
import samovar.data.Failure;

/** Checks the settings that a component cannot work without, once their Java has given a value. */
public final class Required {
  private static final int LARGEST_SIZE = 1 << 24;

  private Required() {}

  public static <T> T value(String setting, @Nullable T value) {
    if (value == null) {
      throw new Failure("its setting " + setting + " is null. Is a variable not set?");
    }
    return value;
  }

  /** For a number of characters or rows, for which room is made in advance. */
  public static int size(String setting, int least, int value) {
    if (value < least || value > LARGEST_SIZE) {
      throw new Failure(
          "its setting %s is %d, and must be from %d to %d"
              .formatted(setting, value, least, LARGEST_SIZE));
    }
    return value;
  }
}
