package samovar.talend.runtime;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of tBufferOutput. The texts of each are packed into one, behind their lengths, since the
 * collector's work grows with the number of objects.
 */
final class RowBuffer extends AbstractList<List<@Nullable String>> {
  private static final char END_OF_LENGTH = ':';

  private final List<String> rows = Collections.synchronizedList(new ArrayList<>());

  @Override
  public boolean add(List<@Nullable String> texts) {
    StringBuilder packed = new StringBuilder(16 * texts.size());
    for (String text : texts) {
      if (text == null) {
        packed.append(END_OF_LENGTH);
      } else {
        packed.append(text.length()).append(END_OF_LENGTH).append(text);
      }
    }
    return rows.add(packed.toString());
  }

  @Override
  public List<@Nullable String> get(int index) {
    String packed = rows.get(index);
    List<@Nullable String> texts = new ArrayList<>();
    for (int at = 0; at < packed.length(); ) {
      int mark = packed.indexOf(END_OF_LENGTH, at);
      boolean isNull = mark == at;
      at = mark + 1 + (isNull ? 0 : Integer.parseInt(packed, at, mark, 10));
      texts.add(isNull ? null : packed.substring(mark + 1, at));
    }
    return texts;
  }

  @Override
  public int size() {
    return rows.size();
  }
}
