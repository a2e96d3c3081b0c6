package samovar.talend.runtime;

import org.jspecify.annotations.Nullable;
import samovar.data.Failure;

/** Checks the settings that a component cannot work without, once their Java has given a value. */
public final class Required {
  private Required() {}

  public static <T> T value(String setting, @Nullable T value) {
    if (value == null) {
      throw new Failure("its setting " + setting + " is null. Is a variable not set?");
    }
    return value;
  }

  public static int positive(String setting, int value) {
    if (value < 1) {
      throw new Failure("its setting " + setting + " is " + value + ", and must be 1 or more");
    }
    return value;
  }
}
