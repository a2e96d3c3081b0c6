package samovar.talend.runtime.text;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.text.ChunkReader;

/** Cuts a text at its row separators. */
final class Records {
  private static final int NOT_FOUND = -1;

  private final String name;
  private final Reader text;
  private final String separator;
  private final boolean areLines;
  private final char[] chunk = new char[8192];
  private final StringBuilder held = new StringBuilder();
  private int start;
  private boolean ended;

  /** A separator that ends a line stands for all of those. */
  Records(String name, Reader text, TextLayout layout) {
    this.name = name;
    this.text = text;
    separator = layout.rowSeparator();
    areLines = layout.hasLines();
  }

  /** Null at the end. */
  @Nullable String next() throws IOException {
    int end = findEnd(start);
    // What follows the separator's first character must be at hand, to tell CR from CRLF.
    while (!ended && (end == NOT_FOUND || end + 1 == held.length())) {
      int searched = Math.max(0, held.length() - start - separator.length());
      readMore();
      end = findEnd(searched);
    }
    if (start == held.length()) {
      return null;
    }
    String record = held.substring(start, end == NOT_FOUND ? held.length() : end);
    start = end == NOT_FOUND ? held.length() : end + lengthOfSeparatorAt(end);
    return record;
  }

  private int findEnd(int from) {
    if (!areLines) {
      return separator.isEmpty() ? NOT_FOUND : held.indexOf(separator, from);
    }
    for (int at = from; at < held.length(); at++) {
      char next = held.charAt(at);
      if (next == '\n' || next == '\r') {
        return at;
      }
    }
    return NOT_FOUND;
  }

  private int lengthOfSeparatorAt(int at) {
    if (!areLines) {
      return separator.length();
    }
    return held.charAt(at) == '\r' && at + 1 < held.length() && held.charAt(at + 1) == '\n' ? 2 : 1;
  }

  private void readMore() throws IOException {
    held.delete(0, start);
    start = 0;
    if (held.length() > ChunkReader.LONGEST_RECORD) {
      throw new Failure(
          "%s has a row that is longer than %d MB. Check the row separator."
              .formatted(name, ChunkReader.LONGEST_RECORD >> 20));
    }
    int count = text.read(chunk);
    ended = count < 0;
    // As a String, the characters are copied in bulk.
    held.append(new String(chunk, 0, Math.max(0, count)));
  }
}
