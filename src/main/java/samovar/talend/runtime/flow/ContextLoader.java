package samovar.talend.runtime.flow;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.InputFile;
import samovar.files.text.WholeText;
import samovar.talend.runtime.Console;
import samovar.talend.runtime.JobContext;
import samovar.talend.runtime.JobRun;

/** Sets context variables from keys and values, for tContextLoad and the implicit load. */
public final class ContextLoader {
  private final JobRun job;
  private final String component;
  private final boolean prints;
  private final Set<String> loaded = new HashSet<>();
  private final List<String> unknown = new ArrayList<>();

  /** With {@code prints}, each key and value is printed. */
  public ContextLoader(JobRun job, String component, boolean prints) {
    this.job = job;
    this.component = component;
    this.prints = prints;
  }

  /** Each line is a key, the separator and a value. As in Talend, a missing file is no failure. */
  public void loadFile(Object name, String separator, String encoding) {
    InputFile file = InputFile.of(job.path(name));
    if (!file.exists()) {
      job.tolerate("the implicit context load", file.name() + " does not exist");
      return;
    }
    Charset charset = encoding.isEmpty() ? Charset.defaultCharset() : Conversions.charset(encoding);
    String text = WholeText.withoutMark(WholeText.of(file, charset, job.context().guard()));
    text.lines()
        .map(line -> line.split(Pattern.quote(separator), 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> load(pair[0], pair[1]));
  }

  public void load(@Nullable Object key, @Nullable Object value) {
    String name = key == null ? "" : key.toString().trim();
    if (name.isEmpty() || name.startsWith("#") || name.startsWith("!")) {
      return;
    }
    JobContext context = job.jobContext();
    if (!context.variableNames().contains(name)) {
      unknown.add(name);
    }
    loaded.add(name);
    context.assignText(name, value == null ? "" : value.toString());
    if (prints) {
      Console.out()
          .println(
              job.log()
                  .censor(
                      printedName() + " set key \"" + name + "\" with value \"" + value + "\""));
    }
  }

  /** The keys that the job does not declare. */
  public List<String> unknown() {
    return unknown;
  }

  /** The variables for which no key came. */
  public List<String> unset() {
    return job.jobContext().variableNames().stream()
        .filter(name -> !loaded.contains(name))
        .toList();
  }

  /** The level is Talend's: Error, Warning or Info. */
  public void reportUnknown(String level, boolean dies) {
    report(level, unknown, "is a new parameter of", dies);
  }

  public void reportUnset(String level, boolean dies) {
    report(level, unset(), "has not been set by", dies);
  }

  /** Talend leaves out a component's number here. */
  private String printedName() {
    return component.replaceFirst("_\\d+$", "");
  }

  private void report(String level, List<String> names, String problem, boolean dies) {
    for (String name : names) {
      String message = "Parameter \"" + name + "\" " + problem + " " + component;
      if (dies && level.equals("Error")) {
        throw new Failure(message);
      }
      (level.equals("Error") ? Console.err() : Console.out()).println(level + ": " + message);
    }
  }
}
