package samovar.steps.mongo;

/**
 * Where a field goes in a document. Texts may hold variables.
 *
 * @param addsName whether the field's name follows the path
 * @param writesNull whether a null is written, rather than left out
 * @param isKey whether an update finds its documents by it
 * @param operator such as {@code $set}, for an update that modifies; or empty
 */
public record Placement(
    String field,
    String path,
    boolean addsName,
    boolean isJson,
    boolean writesNull,
    boolean isKey,
    String operator,
    When when) {

  /** Whether the operator is for a new document, for one that exists, or for both. */
  public enum When {
    ALWAYS,
    INSERT,
    UPDATE
  }
}
