package samovar.kettle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import samovar.files.InputFile;
import samovar.files.PropertyFiles;
import samovar.model.Unsupported;
import samovar.model.Variables;

/** The variables that a run starts with: Kettle's own, and those of {@code kettle.properties}. */
public final class KettleProperties {
  /** Switches that change how every value is treated. None of them is implemented. */
  private static final List<String> REFUSED =
      List.of(
          "KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL",
          "KETTLE_DO_NOT_NORMALIZE_SPACES_ONLY_STRING_TO_EMPTY",
          "KETTLE_LENIENT_STRING_TO_NUMBER_CONVERSION",
          "KETTLE_COMPATIBILITY_SELECT_VALUES_TYPE_CHANGE_USES_TYPE_DEFAULTS",
          "KETTLE_COMPATIBILITY_TEXT_FILE_OUTPUT_APPEND_NO_HEADER");

  private KettleProperties() {}

  /** Reads {@code .kettle/kettle.properties} under {@code home}, if it is there. */
  public static Map<String, String> load(Path home) {
    Map<String, String> variables = new HashMap<>();
    variables.put("Internal.Kettle.Version", "9.4.0.0");
    variables.put("Internal.Kettle.Build.Version", "9.4.0.0");
    variables.put("Internal.Job.Filename.Directory", "Parent Job File Directory");
    variables.put("Internal.Job.Filename.Name", "Parent Job Filename");
    variables.put("Internal.Job.Name", "Parent Job Name");
    variables.put("Internal.Job.Repository.Directory", "Parent Job Repository Directory");
    if (Files.exists(fileIn(home))) {
      variables.putAll(PropertyFiles.read(InputFile.of(fileIn(home)), ISO_8859_1));
    }
    return variables;
  }

  public static void refuseUnsupported(Variables variables, Path home) {
    List<String> refused = new ArrayList<>(REFUSED);
    refused.removeIf(name -> !variables.isOn(name));
    if (!requireNonNullElse(variables.get("KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE"), "LEGACY")
        .equalsIgnoreCase("LEGACY")) {
      refused.add("KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE");
    }
    if (!refused.isEmpty()) {
      throw new Unsupported(
          fileIn(home)
              + " or JAVA_OPTS sets what Samovar does not support: "
              + String.join(", ", refused),
          refused);
    }
  }

  private static Path fileIn(Path home) {
    return home.resolve(".kettle/kettle.properties");
  }
}
