package samovar.launch;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a caller asks of a run, besides the file.
 *
 * @param variables set over those of the host and of {@code kettle.properties}; Samovar's own
 *     settings are among them
 * @param pathMap prefixes of file names, and what replaces them
 * @param debug whether errors come with stack traces
 */
public record Request(
    Map<String, String> parameters,
    List<String> arguments,
    Map<String, String> variables,
    Map<String, String> pathMap,
    boolean debug) {

  public static final Request PLAIN = new Request(Map.of(), List.of(), Map.of(), Map.of(), false);

  public static final String AS_KETTLE = "SAMOVAR_AS_KETTLE";
  public static final String ENGINE = "SAMOVAR_ENGINE";
  public static final String MASTER = "SAMOVAR_MASTER";
  public static final String PARTITIONS = "SAMOVAR_PARTITIONS";
  public static final String RESUME = "SAMOVAR_RESUME";
  public static final String SECRETS = "SAMOVAR_SECRETS";
  public static final String TIMEOUT = "SAMOVAR_TIMEOUT";

  /** This request with more values, which win over its own, and with these arguments. */
  public Request plus(
      Map<String, String> moreParameters,
      Map<String, String> moreVariables,
      List<String> itsArguments) {
    Map<String, String> allParameters = new HashMap<>(parameters);
    allParameters.putAll(moreParameters);
    Map<String, String> allVariables = new HashMap<>(variables);
    allVariables.putAll(moreVariables);
    return new Request(allParameters, itsArguments, allVariables, pathMap, debug);
  }

  /** Splits each text at its first {@code =}. The {@code setting} names them in an error. */
  public static Map<String, String> pairs(String setting, List<String> texts) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : texts) {
      int equals = pair.indexOf('=');
      if (equals <= 0) {
        throw new UsageError(setting + " takes NAME=VALUE.");
      }
      pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return pairs;
  }
}
