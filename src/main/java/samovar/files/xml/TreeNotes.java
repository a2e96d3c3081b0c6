package samovar.files.xml;

import java.util.HashMap;
import java.util.Map;
import org.dom4j.Node;

/**
 * What has been worked out about the nodes of a tree, so that its rows need not each work it out
 * again. Whoever changes the tree calls {@link #forget}. For one thread.
 */
final class TreeNotes {
  /** Works a value out. */
  interface Work<T, E extends Exception> {
    T run() throws E;
  }

  private record Key(Object author, Node subject) {}

  private Map<Key, Object> notes = new HashMap<>();

  @SuppressWarnings("unchecked") // An author notes values of one type.
  <T, E extends Exception> T about(Node subject, Object author, Work<T, E> work) throws E {
    Key key = new Key(author, subject);
    T note = (T) notes.get(key);
    if (note == null) {
      note = work.run();
      notes.put(key, note);
    }
    return note;
  }

  void forget() {
    if (!notes.isEmpty()) {
      notes = new HashMap<>();
    }
  }
}
