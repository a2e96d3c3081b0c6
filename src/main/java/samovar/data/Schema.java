package samovar.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The fields of a stream, in order. Names are unique and found without regard to case. */
public final class Schema {
  public static final Schema EMPTY = new Schema(List.of());

  private final List<Field> fields;
  private final Map<String, Integer> indexes = new HashMap<>();

  /** A field whose name is taken becomes {@code name_1}, {@code name_2} and so on. */
  public Schema(List<Field> fields) {
    List<Field> unique = new ArrayList<>(fields.size());
    for (Field field : fields) {
      String name = field.name();
      for (int suffix = 1; indexes.putIfAbsent(folded(name), unique.size()) != null; suffix++) {
        name = field.name() + "_" + suffix;
      }
      unique.add(name.equals(field.name()) ? field : field.withName(name));
    }
    this.fields = List.copyOf(unique);
  }

  public static Schema of(Field... fields) {
    return new Schema(List.of(fields));
  }

  /** For streams of one layout. A field stays lazy only if its text means the same in all. */
  public static Schema merged(List<Schema> streams) {
    Schema merged = streams.get(0);
    for (Schema other : streams) {
      merged =
          merged.map(
              field ->
                  isReadAlike(field, other.field(other.indexOf(field.name())))
                      ? field
                      : field.eager());
    }
    return merged;
  }

  public List<Field> fields() {
    return fields;
  }

  public Field field(int index) {
    return fields.get(index);
  }

  public int size() {
    return fields.size();
  }

  public List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  /** The index of a field that may be absent, or -1. */
  public int find(String name) {
    return indexes.getOrDefault(folded(name), -1);
  }

  /** The index of a field that must be there. */
  public int indexOf(String name) {
    int index = find(name);
    if (index < 0) {
      throw new UnknownField(name, names());
    }
    return index;
  }

  public int[] indexesOf(List<String> names) {
    int[] found = new int[names.size()];
    Arrays.setAll(found, i -> indexOf(names.get(i)));
    return found;
  }

  /** The indexes of the fields that have none of these names. */
  public int[] indexesWithout(List<String> names) {
    BitSet kept = new BitSet();
    kept.set(0, size());
    names.forEach(name -> kept.clear(indexOf(name)));
    return kept.stream().toArray();
  }

  /** As {@link #indexesOf}, but no names stand for all fields. */
  public int[] indexesOrAll(List<String> names) {
    return names.isEmpty() ? indexesWithout(names) : indexesOf(names);
  }

  /** As {@link #indexesOf}, for a list in which no field may come twice. */
  public int[] distinctIndexesOf(List<String> names) {
    BitSet seen = new BitSet();
    for (String name : names) {
      if (seen.get(indexOf(name))) {
        throw new Failure("the field '" + name + "' is listed twice. Remove one.");
      }
      seen.set(indexOf(name));
    }
    return indexesOf(names);
  }

  /** This schema, in which some fields are no longer lazy. */
  public Schema eagerAt(int[] changed) {
    List<Field> all = new ArrayList<>(fields);
    for (int index : changed) {
      all.set(index, field(index).eager());
    }
    return new Schema(all);
  }

  public Schema plus(Field... more) {
    return plus(List.of(more));
  }

  public Schema plus(List<Field> more) {
    List<Field> all = new ArrayList<>(fields);
    all.addAll(more);
    return new Schema(all);
  }

  /** This schema with one field replaced. If its name is taken, it is the one to get a suffix. */
  public Schema with(int index, Field field) {
    String name = field.name();
    for (int suffix = 1; find(name) >= 0 && find(name) != index; suffix++) {
      name = field.name() + "_" + suffix;
    }
    List<Field> all = new ArrayList<>(fields);
    all.set(index, field.withName(name));
    return new Schema(all);
  }

  public Schema project(int[] indexes) {
    List<Field> kept = new ArrayList<>(indexes.length);
    for (int index : indexes) {
      kept.add(fields.get(index));
    }
    return new Schema(kept);
  }

  public Schema map(UnaryOperator<Field> change) {
    List<Field> all = new ArrayList<>(fields);
    all.replaceAll(change);
    return new Schema(all);
  }

  /** Whether both have the same names and types in the same order. */
  public boolean hasLayoutOf(Schema other) {
    if (size() != other.size()) {
      return false;
    }
    for (int i = 0; i < size(); i++) {
      if (field(i).type() != other.field(i).type() || other.find(field(i).name()) != i) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return fields.stream()
        .map(field -> field.name() + " " + field.type())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static boolean isReadAlike(Field one, Field other) {
    return one.isLazy()
        && other.isLazy()
        && requireNonNull(one.source()).format().equals(requireNonNull(other.source()).format());
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
