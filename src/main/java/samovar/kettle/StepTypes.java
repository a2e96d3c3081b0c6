package samovar.kettle;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import samovar.model.Step;

/** The table from Kettle's type ids to translators. Each family of steps adds its own. */
public final class StepTypes {
  private static final Map<String, StepTranslator> TRANSLATORS =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    // Rows
    TRANSLATORS.putAll(FieldSteps.TYPES);
    TRANSLATORS.putAll(FlowSteps.TYPES);
    TRANSLATORS.putAll(SourceSteps.TYPES);
    TRANSLATORS.putAll(StringSteps.TYPES);
    TRANSLATORS.putAll(SplitSteps.TYPES);
    TRANSLATORS.putAll(ValueSteps.TYPES);
    TRANSLATORS.putAll(QualitySteps.TYPES);
    TRANSLATORS.putAll(ReshapeSteps.TYPES);
    TRANSLATORS.putAll(SequenceSteps.TYPES);
    TRANSLATORS.putAll(JavaScriptSteps.TYPES);
    TRANSLATORS.putAll(ExpressionSteps.TYPES);

    // Several rows or streams at once
    TRANSLATORS.putAll(GroupSteps.TYPES);
    TRANSLATORS.putAll(JoinSteps.TYPES);
    TRANSLATORS.putAll(WaitingSteps.TYPES);

    // Files
    TRANSLATORS.putAll(FileHandlingSteps.TYPES);
    TRANSLATORS.putAll(SmallFormatSteps.TYPES);
    TRANSLATORS.putAll(TextFileSteps.TYPES);
    TRANSLATORS.putAll(TextInputSteps.TYPES);
    TRANSLATORS.putAll(ExcelSteps.TYPES);
    TRANSLATORS.putAll(JsonSteps.TYPES);
    TRANSLATORS.putAll(XmlSteps.TYPES);
    TRANSLATORS.putAll(NetworkSteps.TYPES);

    // Databases and jobs
    TRANSLATORS.putAll(DatabaseSteps.TYPES);
    TRANSLATORS.putAll(UpsertSteps.TYPES);
    TRANSLATORS.putAll(DimensionSteps.TYPES);
    TRANSLATORS.putAll(SqlSteps.TYPES);
    TRANSLATORS.putAll(MongoSteps.TYPES);
    TRANSLATORS.putAll(Neo4jTags.STEPS);
    TRANSLATORS.putAll(MarketplaceSteps.TYPES);
    TRANSLATORS.putAll(JobSteps.TYPES);
    TRANSLATORS.putAll(NestedSteps.TYPES);
    TRANSLATORS.putAll(TransferTags.STEPS);
  }

  private StepTypes() {}

  public static Set<String> ids() {
    return Collections.unmodifiableSet(TRANSLATORS.keySet());
  }

  static Step translate(Tag step, KettleFile file) {
    StepTranslator translator = TRANSLATORS.get(step.text("type"));
    if (translator == null) {
      return Plugins.translate(step, file.shared().run());
    }
    return translator.translate(step, file);
  }
}
