package samovar.launch;

import java.time.Instant;
import java.util.Locale;
import samovar.data.function.JsonText;
import samovar.model.Log;

/** How a log is written. */
public enum LogFormat {
  /** Kettle's lines. */
  TEXT,
  /** An object on a line for each message, however many lines that has. */
  JSON;

  private static final String SETTING = "SAMOVAR_LOG_FORMAT";

  /** The one that is {@code chosen} or, where that is empty, the one that the host is set to. */
  public static LogFormat of(String chosen, Host host) {
    return switch ((chosen.isEmpty() ? host.setting(SETTING) : chosen).toLowerCase(Locale.ROOT)) {
      case "", "text" -> TEXT;
      case "json" -> JSON;
      default -> throw new UsageError("the format of the log is text or json.");
    };
  }

  public String print(Log.Line line) {
    if (this == TEXT) {
      return line.text();
    }
    return "{\"time\":\""
        + Instant.ofEpochMilli(line.millis())
        + "\",\"level\":\""
        + line.severity().name().toLowerCase(Locale.ROOT)
        + "\",\"subject\":"
        + JsonText.quote(line.subject())
        + ",\"message\":"
        + JsonText.quote(line.message())
        + "}";
  }
}
