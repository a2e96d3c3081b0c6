package samovar.model;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.nio.charset.Charset;
import samovar.data.Failure;

/** Reads the passwords that Kettle saves as {@code Encrypted HEX}, which only obfuscates them. */
public final class Passwords {
  public static final String PREFIX = "Encrypted ";
  private static final String PUBLIC_SEED = "933910847463829827159347601486730416058";

  private Passwords() {}

  /** The password that a setting or its variable holds. It is hidden from the log from now on. */
  public static String reveal(String setting, Context context) {
    return reveal(setting, context.variables(), context.log());
  }

  public static String reveal(String setting, Variables variables, Log log) {
    String saved = variables.resolve(setting);
    String password = saved;
    if (saved.startsWith(PREFIX)) {
      String hex = saved.substring(PREFIX.length()).strip();
      log.hide(hex);
      password = hex.isEmpty() ? "" : decode(hex, variables);
    }
    log.hide(password);
    return password;
  }

  /** The code that follows the prefix. Both it and the password are hidden from the log. */
  public static String encode(String password, Context context) {
    if (password.isEmpty()) {
      return "";
    }
    BigInteger bytes = new BigInteger(password.getBytes(Charset.defaultCharset()));
    String hex = bytes.xor(seed(context.variables())).toString(16);
    context.log().hide(password);
    context.log().hide(hex);
    return hex;
  }

  private static BigInteger seed(Variables variables) {
    return new BigInteger(
        requireNonNullElse(variables.get("KETTLE_TWO_WAY_PASSWORD_ENCODER_SEED"), PUBLIC_SEED));
  }

  private static String decode(String hex, Variables variables) {
    try {
      BigInteger bytes = new BigInteger(hex, 16).xor(seed(variables));
      return bytes.signum() == 0 ? "" : new String(bytes.toByteArray(), Charset.defaultCharset());
    } catch (NumberFormatException e) {
      throw new Failure(
          "the password starts with 'Encrypted ', and what follows is not Kettle's code", e);
    }
  }
}
