package samovar.talend.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import samovar.model.Unsupported;

/** The arguments that a job saves for its JVM, which is running by the time that they are read. */
public final class JvmArguments {
  private static final Pattern PROPERTY = Pattern.compile("(?<![\\w-])-D([\\w.-]+)");

  private JvmArguments() {}

  /** Only a property can change a result. One that this JVM has too counts as given. */
  public static void refuseMissingProperties(String arguments) {
    Matcher property = PROPERTY.matcher(arguments);
    while (property.find()) {
      if (System.getProperty(property.group(1)) == null) {
        throw new Unsupported("a JVM argument that JAVA_OPTS lacks: -D" + property.group(1));
      }
    }
  }
}
