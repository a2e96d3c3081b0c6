package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.net.Flows.Ran;
import weka.classifiers.trees.J48;
import weka.clusterers.FarthestFirst;
import weka.core.Instances;

class MarketplaceStepsTest {
  private static final String SIZES =
      """
      @relation sizes
      @attribute kind {cat,dog}
      @attribute kg numeric
      @attribute size {small,big}
      @data
      cat,1,small
      dog,2,small
      cat,3,small
      dog,30,big
      cat,31,big
      dog,32,big
      """;

  @TempDir Path folder;
  private Flows flows;

  @BeforeEach
  void start() {
    System.setProperty("weka.packageManager.offline", "true");
    flows = new Flows(folder);
  }

  @Test
  void wekaScoresWithASavedClassifier() throws Exception {
    Instances data = new Instances(new StringReader(SIZES));
    data.setClassIndex(2);
    J48 tree = new J48();
    tree.buildClassifier(data);
    saveModel(tree, new Instances(data, 0));
    Ran ran = flows.step("WekaScoring", scoring("m.model", "N"), "kg Integer", "2", "40");
    assertThat(ran.rows()).containsExactly("2,small", "40,big");
    assertThat(ran.log()).contains("no String field is named 'kind'").doesNotContain("'size'");
    assertThat(
            flows
                .step("WekaScoring", scoring("m.model", "Y"), "kind String, kg Integer", "fox,")
                .rows())
        .containsExactly("fox,,0.5,0.5");
  }

  @Test
  void wekaClustersWithoutTheIgnoredAttributes() throws Exception {
    Instances data = new Instances(new StringReader(SIZES));
    Instances header = new Instances(data, 0);
    data.deleteAttributeAt(2);
    data.deleteAttributeAt(0);
    FarthestFirst clusterer = new FarthestFirst();
    clusterer.buildClusterer(data);
    saveModel(clusterer, header, new int[] {0, 2});
    int light = clusterer.clusterInstance(data.get(0));
    assertThat(flows.step("WekaScoring", scoring("m.model", "N"), "kg Integer", "2", "40").rows())
        .containsExactly("2," + light + ".0", "40," + (1 - light) + ".0");
  }

  @Test
  void wekaReadsPmml() throws IOException {
    Files.writeString(
        folder.resolve("m.xml"),
        """
        <PMML version="3.2"><Header/>
          <DataDictionary>
            <DataField name="x" optype="continuous" dataType="double"/>
            <DataField name="y" optype="continuous" dataType="double"/>
          </DataDictionary>
          <RegressionModel functionName="regression">
            <MiningSchema>
              <MiningField name="x"/><MiningField name="y" usageType="predicted"/>
            </MiningSchema>
            <RegressionTable intercept="1"><NumericPredictor name="x" coefficient="2.5"/></RegressionTable>
          </RegressionModel>
        </PMML>""");
    assertThat(flows.step("WekaScoring", scoring("m.xml", "Y"), "x Integer", "3").rows())
        .containsExactly("3,8.5");
  }

  @Test
  void aModelFileCannotHoldOtherClasses() throws IOException {
    saveModel(URI.create("file:/"));
    assertThat(flows.step("WekaScoring", scoring("m.model", "Y"), "x Integer", "3").log())
        .contains("cannot read the Weka model", "REJECTED");
  }

  @Test
  void jdbcMetadataListsTheColumnsOfEachRowsTable() throws IOException {
    Ran ran =
        flows.step(
            "jdbcMetaData",
            tags("connectionSource", "JDBC", "jdbcDriverField", "org.h2.Driver")
                + tags("jdbcUrlField", "jdbc:h2:mem:meta;INIT=CREATE TABLE T(A INT, B VARCHAR(7))")
                + tags("methodName", "getColumns", "alwaysPassInputRow", "Y")
                + tags("argumentSourceFields", "Y", "removeArgumentFields", "Y")
                + tags(
                    "arguments",
                    tags("argument", "", "argument", "", "argument", "t", "argument", ""))
                + tags(
                    "outputFields",
                    tags(
                        "outputField",
                        tags("name", "COLUMN_NAME"),
                        "outputField",
                        tags("name", "COLUMN_SIZE"))),
            "t String, id Integer",
            "T,1",
            "NONE,2");
    assertThat(ran.rows()).containsExactly("1,A,32", "1,B,7", "2,,");
  }

  @Test
  void civiCrmGetsEachValueAsText() throws IOException {
    try (WebServer server = WebServer.plain()) {
      server.on("/good", 200, "{\"is_error\":0}");
      server.on("/bad", 200, "{\"is_error\":1}");
      String settings =
          tags("ApiKey", "first-secret", "SiteKey", "second-secret", "Entity", "Tag")
              + tags("output-field", tags("input-field", "n", "output-field", "id"))
              + tags("output-field", tags("input-field", "s", "output-field", "name"));
      String good = tags("RestUrl", server.url("/good"), "ResultField", "r") + settings;
      assertThat(flows.step("CiviCrmOutput", good, "n Integer, s String", ",é&id=1", "7,").rows())
          .containsExactly(",é&id=1,{\"is_error\":0}", "7,,{\"is_error\":0}");
      String head =
          "api_key=first-secret&key=second-secret&json=1&debug=0&version=3&entity=Tag&action=create";
      assertThat(server.lines())
          .containsExactly(
              "POST /good " + head + "&name=%C3%A9%26id%3D1", "POST /good " + head + "&id=7&name=");
      String bad = tags("RestUrl", server.url("/bad")) + settings;
      assertThat(flows.step("CiviCrmOutput", bad, "n Integer, s String", "1,a").rejected())
          .singleElement()
          .asString()
          .contains("did not take the row");
    }
  }

  private static String scoring(String file, String shares) {
    return tags("weka_scoring", tags("model_file_name", file, "output_probabilities", shares));
  }

  private void saveModel(Object... parts) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(folder.resolve("m.model")))) {
      for (Object part : parts) {
        out.writeObject(part);
      }
    }
  }
}
