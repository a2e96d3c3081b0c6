package samovar.talend.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import routines.TalendString;
import samovar.data.BadValue;
import samovar.data.Failure;
import samovar.data.TextColumn;

/**
 * The place of a value in a positional line.
 *
 * @param size negative for the rest of the line
 * @param padding 0 for none
 * @param alignment L, R or C
 * @param keep of a longer text that is written: A for all, or its L, M or R part
 */
public record Slot(int size, char padding, char alignment, char keep) {
  /** For a pattern such as {@code 5,4,*}. */
  public static List<Slot> ofPattern(String pattern) {
    List<Slot> slots = new ArrayList<>();
    for (String size : pattern.replace(" ", "").split(",", -1)) {
      if (!size.matches("\\*|\\d{1,9}")) {
        throw new Failure(
            BadValue.quote(pattern) + " is no pattern of lengths. Write it as in 5,4,*");
      }
      slots.add(new Slot(size.equals("*") ? -1 : Integer.parseInt(size), '\0', 'L', 'A'));
    }
    return slots;
  }

  /** Cuts a line into a value for each slot that starts within it. */
  public static Function<String, List<String>> splitter(List<Slot> slots) {
    return line -> {
      List<String> values = new ArrayList<>(slots.size());
      int from = 0;
      for (Slot slot : slots) {
        int to = slot.size < 0 ? line.length() : from + Math.min(line.length() - from, slot.size);
        values.add(slot.unpadded(line.substring(from, to)));
        from = to;
      }
      return values;
    };
  }

  /** A text for each slot. */
  public static String line(List<Slot> slots, List<String> texts) {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < slots.size(); index++) {
      line.append(slots.get(index).fit(texts.get(index)));
    }
    return line.toString();
  }

  /** Null is empty. */
  TextColumn fitAll(TextColumn texts) {
    TextColumn.Builder fitted = new TextColumn.Builder(texts.size(), (int) texts.bytesUsed());
    byte[] filler = filler(size).getBytes(UTF_8);
    for (int row = 0; row < texts.size(); row++) {
      int length = texts.lengthOrZero(row);
      if (length <= size && filler.length == size && isAscii(texts, row)) {
        int before = paddingBefore(size - length);
        fitted.sink().put(filler, 0, before);
        fitted.sink().put(texts.bytes(), texts.start(row), length);
        fitted.sink().put(filler, 0, size - length - before);
        fitted.endValue();
      } else {
        fitted.add(fit(texts.getOrEmpty(row)));
      }
    }
    return fitted.build();
  }

  private static boolean isAscii(TextColumn texts, int row) {
    int end = texts.start(row) + texts.lengthOrZero(row);
    for (int at = texts.start(row); at < end; at++) {
      if (texts.bytes()[at] < 0) {
        return false;
      }
    }
    return true;
  }

  private String fit(String text) {
    int spare = size - text.length();
    if (spare < 0) {
      int from = keep == 'R' ? -spare : keep == 'M' ? -spare / 2 : 0;
      return keep == 'A' || size < 0 ? text : text.substring(from, from + size);
    }
    int before = paddingBefore(spare);
    return filler(before) + text + filler(spare - before);
  }

  private int paddingBefore(int spare) {
    return alignment == 'R' ? spare : alignment == 'C' ? spare / 2 : 0;
  }

  private String filler(int length) {
    return String.valueOf(padding).repeat(Math.max(0, length));
  }

  private String unpadded(String text) {
    int side = alignment == 'L' ? -1 : alignment == 'R' ? 1 : 0;
    return padding == '\0' ? text : requireNonNull(TalendString.talendTrim(text, padding, side));
  }
}
