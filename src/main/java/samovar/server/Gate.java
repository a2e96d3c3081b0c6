package samovar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.security.Credential;

/** Decides who may call: a user with a password, and no page of another site through a browser. */
final class Gate {
  private static final String BASIC = "Basic ";

  private final Map<String, Credential> passwords = new HashMap<>();

  Gate(Map<String, String> stored) {
    stored.forEach((user, password) -> passwords.put(user, Credential.getCredential(password)));
  }

  /** Throws a {@link Refusal}, unless the request may go on. */
  void admit(Request request, Response response, boolean changesAnything) {
    if (mayBeForged(request.getHeaders(), changesAnything)) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403, "a browser may send this only from the server's own pages");
    }
    if (!knows(requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), ""))) {
      response
          .getHeaders()
          .put(HttpHeader.WWW_AUTHENTICATE, "Basic realm=\"Samovar\", charset=\"UTF-8\"");
      throw new Refusal(HttpStatus.UNAUTHORIZED_401, "the user or the password is wrong");
    }
  }

  /**
   * A browser adds the password that it remembers to any page's requests, and Carte starts runs on
   * GET. Over plain HTTP to another machine, it can be made to say nothing of where they come from.
   */
  private static boolean mayBeForged(HttpFields headers, boolean changesAnything) {
    String site = headers.get("Sec-Fetch-Site");
    if (site != null) {
      return !site.equals("same-origin") && !site.equals("none");
    }
    String source =
        headers.get(headers.contains(HttpHeader.ORIGIN) ? HttpHeader.ORIGIN : HttpHeader.REFERER);
    if (source != null) {
      String authority = source.replaceFirst("^https?://([^/]*).*", "$1");
      return !authority.equalsIgnoreCase(headers.get(HttpHeader.HOST));
    }
    String agent = requireNonNullElse(headers.get(HttpHeader.USER_AGENT), "");
    return changesAnything
        && agent.startsWith("Mozilla/")
        && headers.contains(HttpHeader.ACCEPT_LANGUAGE);
  }

  private boolean knows(String authorization) {
    if (!authorization.regionMatches(true, 0, BASIC, 0, BASIC.length())) {
      return false;
    }
    try {
      String[] pair =
          new String(Base64.getDecoder().decode(authorization.substring(BASIC.length())), UTF_8)
              .split(":", 2);
      Credential password = passwords.get(pair[0]);
      return pair.length == 2 && password != null && password.check(pair[1]);
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }
}
