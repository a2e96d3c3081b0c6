package samovar.talend.runtime.xml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element or attribute of the documents that a component makes of rows.
 *
 * @param column where a row has its value, or {@link #UNMAPPED}
 * @param fallback the value where the row has none; may be null
 */
public record Shape(
    String name, Kind kind, int column, @Nullable String fallback, List<Shape> children) {
  public static final int UNMAPPED = -1;

  /** How often it appears in its parent. */
  public enum Kind {
    ATTRIBUTE,
    ELEMENT,
    /** Once for each run of rows that agree in its values. */
    GROUP,
    /** Once for each row. */
    LOOP
  }

  /** The elements from this one down to the loop; none if it holds no loop. */
  List<Shape> pathToLoop() {
    List<Shape> path = new ArrayList<>();
    children.forEach(child -> path.addAll(path.isEmpty() ? child.pathToLoop() : List.of()));
    if (kind == Kind.LOOP || !path.isEmpty()) {
      path.add(0, this);
    }
    return path;
  }

  void addColumnsTo(BitSet columns) {
    if (column != UNMAPPED) {
      columns.set(column);
    }
    children.forEach(child -> child.addColumnsTo(columns));
  }

  /** Its columns and those under it, as far down as the next group or the loop. */
  List<Integer> keyColumns() {
    List<Integer> columns = new ArrayList<>(column == UNMAPPED ? List.of() : List.of(column));
    for (Shape child : children) {
      if (child.kind != Kind.GROUP && child.kind != Kind.LOOP) {
        columns.addAll(child.keyColumns());
      }
    }
    return columns;
  }
}
