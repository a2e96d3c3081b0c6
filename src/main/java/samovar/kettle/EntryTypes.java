package samovar.kettle;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import samovar.model.Entry;
import samovar.model.Unsupported;

/** The table from Kettle's type ids to translators. Each family of job entries adds its own. */
public final class EntryTypes {
  private static final Map<String, EntryTranslator> TRANSLATORS =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    TRANSLATORS.putAll(DatabaseEntries.TYPES);
    TRANSLATORS.putAll(TableEntries.TYPES);
    TRANSLATORS.putAll(Neo4jTags.ENTRIES);
    TRANSLATORS.putAll(FileEntries.TYPES);
    TRANSLATORS.putAll(FileTestEntries.TYPES);
    TRANSLATORS.putAll(ArchiveEntries.TYPES);
    TRANSLATORS.putAll(XmlEntries.TYPES);
    TRANSLATORS.putAll(NetworkEntries.TYPES);
    TRANSLATORS.putAll(ResultFileEntries.TYPES);
    TRANSLATORS.putAll(FlowEntries.TYPES);
    TRANSLATORS.putAll(VariableEntries.TYPES);
    TRANSLATORS.putAll(TransferTags.ENTRIES);
  }

  private EntryTypes() {}

  public static Set<String> ids() {
    return Collections.unmodifiableSet(TRANSLATORS.keySet());
  }

  static Entry translate(Tag entry, KettleFile file) {
    EntryTranslator translator = TRANSLATORS.get(entry.text("type"));
    if (translator == null) {
      throw new Unsupported(entry.text("type"));
    }
    return translator.translate(entry, file);
  }
}
