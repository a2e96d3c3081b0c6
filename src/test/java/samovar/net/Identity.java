package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.apache.hc.core5.ssl.SSLContexts;

/** A self-signed certificate for 127.0.0.1 alone, with its key. */
public record Identity(Path store) {
  static final String PASSWORD = "store-secret";

  public static Identity in(Path folder) throws Exception {
    Path store = folder.resolve("identity.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    List<String> command = new ArrayList<>(List.of(keytool, "-keystore", store.toString()));
    String options = "-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -storepass ";
    command.addAll(List.of((options + PASSWORD).split(" ", -1)));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    return new Identity(store);
  }

  /** Shows this certificate, and trusts no other. */
  public SSLContext context() throws Exception {
    KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
    return SSLContexts.custom()
        .loadKeyMaterial(keys, PASSWORD.toCharArray())
        .loadTrustMaterial(keys, null)
        .build();
  }

  /** Runs a command as with {@code -Djavax.net.ssl.trustStore}. */
  <T> T trustedDuring(java.util.concurrent.Callable<T> work) throws Exception {
    SSLContext before = SSLContext.getDefault();
    SSLContext.setDefault(context());
    try {
      return work.call();
    } finally {
      SSLContext.setDefault(before);
    }
  }
}
