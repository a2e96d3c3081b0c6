package samovar.steps.mongo;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonNull;
import org.bson.BsonValue;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;

/** A place in a document, such as {@code a.b[0].c}. Its parts are names and indexes. */
record DocumentPath(List<Object> parts) {
  private static final Pattern PART = Pattern.compile("\\[\\s*(\\d{1,6})\\s*]|\\.?([^.\\[]+)");

  static DocumentPath of(String text) {
    List<Object> parts = new ArrayList<>();
    Matcher part = PART.matcher(text);
    for (int at = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        throw new Failure(BadValue.quote(text) + " is not a path such as a.b[0].c");
      }
      parts.add(part.group(1) != null ? Integer.valueOf(part.group(1)) : part.group(2));
    }
    return new DocumentPath(parts);
  }

  /** This path under some names, which may have any characters. */
  DocumentPath under(String... names) {
    return new DocumentPath(Stream.concat(Stream.of(names), parts.stream()).toList());
  }

  @Nullable BsonValue find(@Nullable BsonValue root) {
    BsonValue value = root;
    for (Object part : parts) {
      value = childOf(value, part);
    }
    return value;
  }

  /** Makes what lies on the way, even if there is no value. */
  void put(BsonDocument root, @Nullable BsonValue value) {
    BsonValue parent = root;
    for (int i = 0; i < parts.size() - 1; i++) {
      BsonValue child = childOf(parent, parts.get(i));
      if (child == null || child.isNull()) {
        child = parts.get(i + 1) instanceof Integer ? new BsonArray() : new BsonDocument();
        set(parent, parts.get(i), child);
      }
      parent = child;
    }
    if (value != null) {
      set(parent, parts.get(parts.size() - 1), value);
    }
  }

  private static @Nullable BsonValue childOf(@Nullable BsonValue parent, Object part) {
    if (parent instanceof BsonArray list && part instanceof Integer index) {
      return index < list.size() ? list.get(index) : null;
    }
    return parent instanceof BsonDocument document ? document.get(part) : null;
  }

  private void set(BsonValue parent, Object part, BsonValue value) {
    if (parent instanceof BsonArray list && part instanceof Integer index) {
      while (list.size() <= index) {
        list.add(BsonNull.VALUE);
      }
      list.set(index, value);
    } else if (parent instanceof BsonDocument document && part instanceof String name) {
      document.put(name, value);
    } else {
      throw new Failure("the path " + parts + " does not fit the document at '" + part + "'");
    }
  }
}
