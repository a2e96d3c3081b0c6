package samovar.cli;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * Loads what common runs load, while the launcher records the classes in an AppCDS archive. No
 * database server is at hand then, so the drivers' classes are taken straight from their jars.
 */
public final class Rehearsal {
  private static final String DRIVER_CLASS = "(org/postgresql|org/mariadb|samovar/db)/.*\\.class";

  /** The Talend job comes twice: compiled, and then from the cache. */
  private static final List<String> SAMPLES =
      List.of(
          "tour-job/tour.kjb",
          "formats-job/formats.kjb",
          "cleanse-text.ktr",
          "customer-history.ktr",
          "formulas-and-java.ktr",
          "javascript.ktr",
          "merge-join.ktr",
          "talend/process/totals_0.1.item",
          "talend/process/totals_0.1.item");

  private Rehearsal() {}

  /** The arguments are the folder of the samples, and one for their output. */
  public static void main(String[] args) throws Exception {
    for (String sample : SAMPLES) {
      Main.execute("run", args[0] + "/" + sample, "-p", "OUT=" + args[1]);
    }
    Main.execute("pan", "-file=" + args[0] + "/parameters.ktr");
    Main.execute("check", args[0] + "/tour.ktr");
    loadJarOf(Class.forName("org.postgresql.Driver"));
    loadJarOf(Class.forName("org.mariadb.jdbc.Driver"));
    loadJarOf(Rehearsal.class);
    useWhatLoginsUse();
    System.exit(0);
  }

  private static void loadJarOf(Class<?> member) throws Exception {
    Path file = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (JarFile jar = new JarFile(file.toFile())) {
      jar.stream()
          .map(JarEntry::getName)
          .filter(name -> name.matches(DRIVER_CLASS))
          .forEach(Rehearsal::load);
    }
  }

  private static void load(String entry) {
    String name = entry.substring(0, entry.lastIndexOf('.')).replace('/', '.');
    try {
      Class.forName(name, false, Rehearsal.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      // It needs an optional library.
    }
  }

  /** The JDK's share of a socket and of SCRAM. Nothing is connected. */
  private static void useWhatLoginsUse() throws IOException, GeneralSecurityException {
    try (Socket socket = new Socket()) {
      socket.setTcpNoDelay(true);
    }
    byte[] salt = new byte[16];
    new SecureRandom().nextBytes(salt);
    char[] word = Normalizer.normalize("word", Normalizer.Form.NFKC).toCharArray();
    Mac.getInstance("HmacSHA256")
        .init(
            SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                .generateSecret(new PBEKeySpec(word, salt, 1, 256)));
  }
}
