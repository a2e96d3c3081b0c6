package samovar.files;

import samovar.model.Partitioning;
import samovar.model.StepContext;

/**
 * How an output step builds its file names. All texts may hold variables.
 *
 * @param stampMask a date mask whose result is added as it is, in place of date and time; or empty
 */
public record NamePattern(
    String extension,
    boolean addsDate,
    boolean addsTime,
    String stampMask,
    boolean addsCopy,
    boolean addsPartition) {
  public static final int NOT_SPLIT = -1;

  /** The name up to its extension: {@code base_DATE_TIME_COPY_PARTITION_SPLIT}. */
  public String stem(String base, int split, StepContext context) {
    StringBuilder name = new StringBuilder(context.resolve(base));
    if (!stampMask.isEmpty()) {
      name.append(now(stampMask, context));
    } else {
      name.append(addsDate ? now("_yyyyMMdd", context) : "");
      name.append(addsTime ? now("_HHmmss", context) : "");
    }
    name.append(addsCopy ? "_" + context.variables().get(StepContext.COPY_VARIABLE) : "");
    name.append(addsPartition ? "_" + context.variables().get(Partitioning.ID_VARIABLE) : "");
    return name.append(split == NOT_SPLIT ? "" : "_" + split).toString();
  }

  /** The extension with its dot, or nothing. */
  public String suffix(StepContext context) {
    String resolved = context.resolve(extension);
    return resolved.isEmpty() ? "" : "." + resolved;
  }

  private static String now(String mask, StepContext context) {
    return context.conversions().dateMask(mask).print(System.currentTimeMillis());
  }
}
