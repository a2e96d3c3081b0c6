package samovar.kettle;

import java.util.Map;
import samovar.db.ConnectionSettings;
import samovar.db.Endpoint;
import samovar.db.MetadataQuery;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.net.Pair;
import samovar.steps.network.CiviCrmOutput;
import samovar.steps.scoring.WekaScoring;
import samovar.steps.sql.JdbcMetadata;

/** Translates the steps of plugins that have one each. */
final class MarketplaceSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "jdbcMetaData", MarketplaceSteps::jdbcMetadata,
          "WekaScoring", (step, file) -> wekaScoring(step.child("weka_scoring")),
          "CiviCrmOutput", MarketplaceSteps::civiCrmOutput);

  private MarketplaceSteps() {}

  private static Step jdbcMetadata(Tag step, KettleFile file) {
    ConnectionSettings connection =
        switch (step.text("connectionSource")) {
          case "Connection" -> ConnectionTags.named(step.text("connectionName"), file);
          case "JDBC" ->
              ConnectionTags.generic(
                  step.text("name"),
                  new Endpoint.Url(
                      step.text("jdbcDriverField"),
                      step.text("jdbcUrlField"),
                      Map.of(),
                      step.text("jdbcUserField"),
                      step.text("jdbcPasswordField")));
          default -> throw new Unsupported("a connection from fields");
        };
    return new JdbcMetadata(
        connection,
        new MetadataQuery(step.text("methodName"), step.names("outputFields/outputField")),
        step.map("outputFields/outputField", tag -> tag.text("rename", tag.text("name"))),
        step.map("arguments/argument", Tag::text),
        step.flag("argumentSourceFields"),
        step.flag("removeArgumentFields"),
        step.flag("alwaysPassInputRow"));
  }

  private static Step wekaScoring(Tag settings) {
    if (!settings.text("weka_scoring_model").isEmpty() || settings.flag("file_name_from_field")) {
      throw new Unsupported("a Weka model that is stored in the step or named by a field");
    }
    if (settings.flag("update_model")) {
      throw new Unsupported("updating a Weka model");
    }
    return new WekaScoring(settings.text("model_file_name"), settings.flag("output_probabilities"));
  }

  private static Step civiCrmOutput(Tag step, KettleFile file) {
    return new CiviCrmOutput(
        step.text("RestUrl"),
        step.text("ApiKey"),
        step.text("SiteKey"),
        step.text("Entity"),
        step.text("EntityAction", "create"),
        step.map(
            "output-field", tag -> new Pair(tag.text("output-field"), tag.text("input-field"))),
        step.flag("DebugMode"),
        step.text("ResultField"));
  }
}
