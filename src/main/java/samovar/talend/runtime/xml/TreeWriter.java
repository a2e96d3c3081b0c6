package samovar.talend.runtime.xml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.talend.row.Row;
import samovar.talend.runtime.xml.TreePrinter.Content;

/**
 * Makes documents of rows, by a {@link Shape}. It holds only the elements that are open: those on
 * the way from the root to the loop, each with the values of the row that opened it.
 */
public final class TreeWriter {
  private final List<Shape> spine;
  private final List<List<Integer>> keys;
  private final RowContents contents;
  private final TreePrinter printer;
  private final List<List<@Nullable Content>> open = new ArrayList<>();
  private final BitSet used = new BitSet();
  private boolean hasRows;

  public TreeWriter(Shape root, RowContents contents, TreePrinter printer) {
    List<Shape> path = root.pathToLoop();
    spine = path.isEmpty() ? List.of(root) : path;
    keys =
        spine.stream()
            .map(
                shape -> shape.kind() == Shape.Kind.GROUP ? shape.keyColumns() : List.<Integer>of())
            .toList();
    this.contents = contents;
    this.printer = printer;
    root.addColumnsTo(used);
  }

  public void add(Row row) {
    add(contents.of(row, used));
  }

  /** Ends the document, and returns the rest of its text. Without rows it has no group or loop. */
  public String finish() {
    if (!hasRows) {
      do {
        openNext(Collections.nCopies(contents.columns().size(), null));
      } while (open.size() < spine.size() && spine.get(open.size()).kind() == Shape.Kind.ELEMENT);
    }
    closeDownTo(0);
    hasRows = false;
    return printer.take();
  }

  /** Whether a document has room for just one row. */
  boolean loopsAtRoot() {
    return spine.size() == 1;
  }

  /** Adds rows in any order: those of one group are brought together. */
  void addUnsorted(List<? extends Row> rows) {
    addGrouped(rows.stream().map(row -> contents.of(row, used)).toList(), 1);
  }

  private void addGrouped(List<List<@Nullable Content>> rows, int level) {
    if (level >= spine.size() - 1) {
      rows.forEach(this::add);
      return;
    }
    Map<List<@Nullable Content>, List<List<@Nullable Content>>> groups = new LinkedHashMap<>();
    rows.forEach(
        row -> groups.computeIfAbsent(keyOf(row, level), key -> new ArrayList<>()).add(row));
    groups.values().forEach(group -> addGrouped(group, level + 1));
  }

  private void add(List<@Nullable Content> row) {
    if (hasRows && loopsAtRoot()) {
      throw new Failure("a document has one root, so the loop must be on an element under it");
    }
    int level = Math.min(1, open.size());
    while (level < open.size() - 1 && keyOf(row, level).equals(keyOf(open.get(level), level))) {
      level++;
    }
    closeDownTo(level);
    while (open.size() < spine.size()) {
      openNext(row);
    }
    hasRows = true;
  }

  private List<@Nullable Content> keyOf(List<@Nullable Content> row, int level) {
    List<@Nullable Content> key = new ArrayList<>();
    keys.get(level).forEach(column -> key.add(row.get(column)));
    return key;
  }

  private void openNext(List<@Nullable Content> row) {
    int level = open.size();
    start(spine.get(level), row);
    write(spine.get(level).children().subList(0, placeOfNext(level)), row);
    open.add(row);
  }

  private void closeDownTo(int depth) {
    for (int level = open.size() - 1; level >= depth; level--) {
      List<Shape> children = spine.get(level).children();
      int after = Math.min(children.size(), placeOfNext(level) + 1);
      write(children.subList(after, children.size()), open.remove(level));
      printer.end();
    }
  }

  /** Where among its children an element has the way to the loop; past them for the loop. */
  private int placeOfNext(int level) {
    List<Shape> children = spine.get(level).children();
    return level + 1 < spine.size() ? children.indexOf(spine.get(level + 1)) : children.size();
  }

  private void write(List<Shape> shapes, List<@Nullable Content> row) {
    for (Shape shape : shapes) {
      if (shape.kind() != Shape.Kind.ATTRIBUTE) {
        start(shape, row);
        write(shape.children(), row);
        printer.end();
      }
    }
  }

  private void start(Shape element, List<@Nullable Content> row) {
    Map<String, String> attributes =
        element.children().isEmpty() ? Map.of() : new LinkedHashMap<>();
    for (Shape child : element.children()) {
      Content value = child.kind() == Shape.Kind.ATTRIBUTE ? valueOf(child, row) : null;
      if (value != null) {
        attributes.put(child.name(), value.text());
      }
    }
    printer.start(element.name(), attributes, valueOf(element, row));
  }

  private static @Nullable Content valueOf(Shape shape, List<@Nullable Content> row) {
    Content value = shape.column() == Shape.UNMAPPED ? null : row.get(shape.column());
    return value == null && shape.fallback() != null
        ? new Content(shape.fallback(), TreePrinter.Form.TEXT)
        : value;
  }
}
