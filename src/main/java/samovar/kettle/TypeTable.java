package samovar.kettle;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Translators by Kettle's type id, in any case. Loading all families would take a tenth of a short
 * run, so they are loaded in their order until one has the id.
 */
final class TypeTable<T> {
  private final Iterator<Supplier<Map<String, T>>> unloaded;
  private final Map<String, T> translators = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  TypeTable(List<Supplier<Map<String, T>>> families) {
    unloaded = families.iterator();
  }

  synchronized @Nullable T find(String id) {
    while (!translators.containsKey(id) && unloaded.hasNext()) {
      translators.putAll(unloaded.next().get());
    }
    return translators.get(id);
  }

  synchronized Set<String> ids() {
    unloaded.forEachRemaining(family -> translators.putAll(family.get()));
    return Set.copyOf(translators.keySet());
  }
}
