package samovar.files.xml;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A view of a list from its end, which Java has only from version 21 on. */
final class Reversed<T> extends AbstractList<T> implements RandomAccess {
  private final List<T> list;

  Reversed(List<T> list) {
    this.list = list;
  }

  @Override
  public T get(int index) {
    return list.get(list.size() - 1 - index);
  }

  @Override
  public int size() {
    return list.size();
  }
}
