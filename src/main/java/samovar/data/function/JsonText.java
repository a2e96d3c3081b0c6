package samovar.data.function;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/** Text within JSON that is put together without a generator. */
public final class JsonText {
  private JsonText() {}

  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }
}
