package samovar.net;

import samovar.data.BadValue;
import samovar.data.Failure;

/** Reads the port in a setting whose variables are replaced. */
public final class Ports {
  private static final int HIGHEST = 0xffff;

  private Ports() {}

  /** Blank and 0 mean the {@code usual} one. The {@code server} names its owner in an error. */
  public static int parse(String text, int usual, String server) {
    String digits = text.isBlank() ? "0" : text.strip();
    if (!digits.matches("\\d{1,5}") || Integer.parseInt(digits) > HIGHEST) {
      throw new Failure(
          "the port of "
              + server
              + " is "
              + BadValue.quote(text)
              + ". Give a number up to "
              + HIGHEST
              + ".");
    }
    int port = Integer.parseInt(digits);
    return port == 0 ? usual : port;
  }
}
