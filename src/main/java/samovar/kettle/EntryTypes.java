package samovar.kettle;

import java.util.List;
import java.util.Set;
import samovar.model.Entry;
import samovar.model.Unsupported;

/** The table from Kettle's type ids to translators, by families of entries, the most used first. */
public final class EntryTypes {
  private static final TypeTable<EntryTranslator> TRANSLATORS =
      new TypeTable<>(
          List.of(
              () -> FlowEntries.TYPES,
              () -> VariableEntries.TYPES,
              () -> DatabaseEntries.TYPES,
              () -> FileEntries.TYPES,
              () -> TableEntries.TYPES,
              () -> FileTestEntries.TYPES,
              () -> NetworkEntries.TYPES,
              () -> ArchiveEntries.TYPES,
              () -> ResultFileEntries.TYPES,
              () -> TransferTags.ENTRIES,
              () -> XmlEntries.TYPES,
              () -> Neo4jTags.ENTRIES));

  private EntryTypes() {}

  public static Set<String> ids() {
    return TRANSLATORS.ids();
  }

  static Entry translate(Tag entry, KettleFile file) {
    EntryTranslator translator = TRANSLATORS.find(entry.text("type"));
    if (translator == null) {
      throw new Unsupported(entry.text("type"));
    }
    return translator.translate(entry, file);
  }
}
