package samovar.net.mail;

/**
 * An account on a POP3 or IMAP server. Texts may hold variables.
 *
 * @param port empty for the usual one
 * @param actsFor if not empty, the user whose mail this login may read
 */
public record MailAccount(
    boolean isImap,
    String host,
    String port,
    boolean encrypts,
    String user,
    String password,
    String actsFor) {

  @Override
  public String toString() {
    return user + "@" + host;
  }
}
