package samovar.kettle;

import java.util.List;
import java.util.Set;
import samovar.model.Step;

/** The table from Kettle's type ids to translators, by families of steps, the most used first. */
public final class StepTypes {
  private static final TypeTable<StepTranslator> TRANSLATORS =
      new TypeTable<>(
          List.of(
              () -> FieldSteps.TYPES,
              () -> FlowSteps.TYPES,
              () -> TextFileSteps.TYPES,
              () -> DatabaseSteps.TYPES,
              () -> SourceSteps.TYPES,
              () -> GroupSteps.TYPES,
              () -> JavaScriptSteps.TYPES,
              () -> JoinSteps.TYPES,
              () -> JobSteps.TYPES,
              () -> TextInputSteps.TYPES,
              () -> ExcelSteps.TYPES,
              () -> UpsertSteps.TYPES,
              () -> StringSteps.TYPES,
              () -> SplitSteps.TYPES,
              () -> ExpressionSteps.TYPES,
              () -> DimensionSteps.TYPES,
              () -> JsonSteps.TYPES,
              () -> ValueSteps.TYPES,
              () -> ReshapeSteps.TYPES,
              () -> XmlSteps.TYPES,
              () -> WaitingSteps.TYPES,
              () -> NestedSteps.TYPES,
              () -> SequenceSteps.TYPES,
              () -> SqlSteps.TYPES,
              () -> FileHandlingSteps.TYPES,
              () -> NetworkSteps.TYPES,
              () -> QualitySteps.TYPES,
              () -> SmallFormatSteps.TYPES,
              () -> MongoSteps.TYPES,
              () -> Neo4jTags.STEPS,
              () -> MarketplaceSteps.TYPES,
              () -> TransferTags.STEPS));

  private StepTypes() {}

  public static Set<String> ids() {
    return TRANSLATORS.ids();
  }

  static Step translate(Tag step, KettleFile file) {
    StepTranslator translator = TRANSLATORS.find(step.text("type"));
    if (translator == null) {
      return Plugins.translate(step, file.shared().run());
    }
    return translator.translate(step, file);
  }
}
