package samovar.steps.neo4j;

import java.util.stream.Stream;
import samovar.data.Type;

/** The types of Neo4j that a field can be sent as. */
public enum PropertyType {
  STRING("String", "string", Type.STRING),
  INTEGER("Integer", "long", Type.INTEGER),
  FLOAT("Float", "double", Type.NUMBER),
  BOOLEAN("Boolean", "boolean", Type.BOOLEAN),
  LOCAL_DATE_TIME("LocalDateTime", "localdatetime", Type.TIMESTAMP),
  DATE("Date", "date", Type.DATE),
  BYTE_ARRAY("ByteArray", "string", Type.BINARY);

  final String label;
  final String nameInImport;
  final Type type;

  PropertyType(String label, String nameInImport, Type type) {
    this.label = label;
    this.nameInImport = nameInImport;
    this.type = type;
  }

  /** The type with this label, or else {@link #STRING}. */
  public static PropertyType labelled(String label) {
    return Stream.of(values()).filter(one -> one.label.equals(label)).findFirst().orElse(STRING);
  }

  static PropertyType nearest(Type type) {
    Type wanted = type.isTemporal() ? Type.TIMESTAMP : type;
    return Stream.of(values()).filter(one -> one.type == wanted).findFirst().orElse(STRING);
  }
}
