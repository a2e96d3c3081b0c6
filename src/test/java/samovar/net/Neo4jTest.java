package samovar.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.cli.KettleXml;
import samovar.net.Flows.Ran;
import samovar.parallel.Cancellation;

/** Needs the server that {@code .ci/neo4j} starts. */
@EnabledIfEnvironmentVariable(named = "NEO4J_PORT", matches = "\\d+")
class Neo4jTest {
  private static final String CYPHER = "Neo4jCypherOutput";
  private static final String GRAPH = tags("connection", "Graph");

  @TempDir Path folder;
  private Flows flows;

  @BeforeEach
  void start() throws IOException {
    flows = new Flows(folder);
    saveConnection("conformance");
    assertThat(script("MATCH (n) DETACH DELETE n").exitCode()).isZero();
  }

  @Test
  void cypherJoinsEachRowToWhatItReturns() throws IOException {
    Ran ran =
        flows.step(
            CYPHER,
            GRAPH
                + tags("batch_size", 2, "read_only", "Y")
                + tags("cypher", "UNWIND range(1, $n) AS i RETURN i, $s + i AS s, [$d, i] AS list")
                + tags(
                    "mappings",
                    mapping("n", "Integer") + mapping("s", "String") + mapping("d", "Date"))
                + tags(
                    "returns",
                    returns("i", "Integer") + returns("s", "String") + returns("list", "String")),
            "n Integer, s String, d Date",
            "2,é',2020-02-29",
            "0,none,2020-03-01",
            "1,,");
    assertThat(ran.rows())
        .containsExactly(
            "2,é',2020-02-29,1,é'1,[\"2020-02-29\",1]",
            "2,é',2020-02-29,2,é'2,[\"2020-02-29\",2]",
            "1,,,1,,[null,1]");
  }

  @Test
  void unwindSendsAListForEachTransaction() throws IOException {
    Ran ran =
        flows.step(
            CYPHER,
            GRAPH
                + tags("batch_size", 2, "unwind", "Y", "unwind_map", "rows")
                + tags("cypher", "UNWIND $rows AS r CREATE (:N {n: r.n}) RETURN count(*) AS made")
                + tags("mappings", mapping("n", "Integer"), "returns", returns("made", "Integer")),
            "n Integer",
            "1",
            "2",
            "4");
    assertThat(ran.rows()).containsExactly("2", "1");
    assertThat(query("MATCH (n:N) RETURN sum(n.n) AS v")).containsExactly("7");
  }

  @Test
  void aFailedStatementUndoesOnlyItsOwnTransaction() throws IOException {
    Ran ran =
        flows.step(
            CYPHER,
            GRAPH + tags("batch_size", 2, "cypher_from_field", "Y", "cypher_field", "c"),
            "c String",
            "CREATE (:A)",
            "CREATE (:B)",
            "CREATE (:C)",
            "CREAT (:D)");
    assertThat(ran.exitCode()).isOne();
    assertThat(ran.log()).contains("Invalid input 'CREAT'");
    assertThat(query("MATCH (n) RETURN labels(n)[0] AS v ORDER BY v")).containsExactly("A", "B");
  }

  @Test
  void aValueThatIsNotReturnedOrDoesNotFitFails() throws IOException {
    String settings = GRAPH + tags("returns", returns("count", "Integer"));
    assertThat(flows.source(CYPHER, settings + tags("cypher", "RETURN 1 AS cont")).log())
        .contains("returns no 'count'", "cont");
    assertThat(flows.source(CYPHER, settings + tags("cypher", "RETURN 1.5 AS count")).log())
        .contains("1.5", "no Integer");
  }

  @Test
  void pathsComeBackAsAGraph() throws IOException {
    Ran ran =
        flows.source(
            CYPHER,
            GRAPH
                + tags(
                    "returning_graph",
                    "Y",
                    "cypher",
                    "CREATE p = (a:A {n: 1})-[:R]->(:B) RETURN p, a"));
    assertThat(ran.rows())
        .singleElement()
        .asString()
        .containsOnlyOnce("\"labels\":[\"A\"]")
        .contains("\"id\":\"n\",\"type\":\"Integer\",\"value\":1", "\"label\":\"R\"");
  }

  @Test
  void outputMergesNodesAndTakesLabelsAsText() throws IOException {
    Ran ran =
        flows.step(
            "Neo4JOutput",
            GRAPH + tags("batch_size", 10, "create_indexes", "Y") + friends(),
            "a String, b String, how String",
            "ann,bob,",
            "ann,bob,",
            "bob,cy,x`]->() DELETE",
            "cy,ann,");
    assertThat(ran.rows()).hasSize(4);
    assertThat(links()).containsExactly("ann KNOWS bob", "bob x`]->() DELETE cy", "cy KNOWS ann");
    assertThat(query("SHOW CONSTRAINTS YIELD labelsOrTypes AS l RETURN l[0] AS v"))
        .contains("Person");
  }

  @Test
  void outputCanLinkOnlyNodesThatExist() throws IOException {
    script("CREATE (:Person {name: 'ann'})\n;\nCREATE (:Person {name: 'bob'})\n;");
    flows.step(
        "Neo4JOutput",
        GRAPH + tags("only_create_relationships", "Y") + friends(),
        "a String, b String, how String",
        "ann,bob,",
        "ann,bob,",
        "ann,nobody,");
    assertThat(links()).containsExactly("ann KNOWS bob", "ann KNOWS bob");
  }

  @Test
  void aModelLeavesOutTheNodesThatHaveNoKey() throws IOException {
    String key = item("0", "name", "name", "type", "String", "primary", "Y");
    String person = item("0", "name", "P", "labels", item("0", "Person"), "properties", key);
    String firm = item("1", "name", "F", "labels", item("0", "Firm"), "properties", key);
    String since = item("0", "name", "since", "type", "Integer");
    String job =
        item(
            "0",
            "name",
            "J",
            "label",
            "AT",
            "nodeSource",
            "P",
            "nodeTarget",
            "F",
            "properties",
            since);
    save("Neo4j Graph Model", "Staff", "nodes", person + firm, "relationships", job);
    flows.step(
        "Neo4jGraphOutput",
        GRAPH
            + tags(
                "model",
                "Staff",
                "batch_size",
                5,
                "mappings",
                target("who", "Node", "P", "name")
                    + target("firm", "Node", "F", "name")
                    + target("year", "Relationship", "J", "since")),
        "who String, firm String, year String",
        "ann,acme,1999",
        "bob,,2000",
        ",,",
        "ann,acme,2001");
    assertThat(query("MATCH (n) RETURN n.name AS v ORDER BY v"))
        .containsExactly("acme", "ann", "bob");
    assertThat(query("MATCH (:Person)-[r:AT]->(:Firm) RETURN r.since + 1 AS v"))
        .containsExactly("2002");
  }

  @Test
  void importFilesHoldEachNodeOnce() throws IOException {
    KettleXml.transformation(
        folder.resolve("t.ktr"),
        "in>g, g>csv",
        "<info><name>t</name></info>",
        KettleXml.grid(
            "in", "a String, b String, how String", "ann,b\"b,", "ann,b\"b,", "ann,b\"b,OWES"),
        KettleXml.step("g", "Neo4JOutput", tags("returning_graph", "Y") + friends()),
        KettleXml.step(
            "csv",
            "Neo4jLoad",
            tags("graph_field_name", "graph", "base_folder", ".", "files_prefix", "p")
                + tags(
                    "uniqueness_strategy", "Last", "filename_field", "f", "file_type_field", "k")));
    assertThat(Command.in(folder).withSizes(Command.TINY).execute("run", "t.ktr").exitCode())
        .isZero();
    assertThat(folder.resolve("import/p-nodes-t-g-to-0.csv"))
        .hasContent("name:ID,:LABEL\n\"b\"\"b\",Person");
    assertThat(folder.resolve("import/p-rels-t-g-relationship-0.csv"))
        .hasContent(":START_ID,:END_ID,:TYPE\n\"ann\",\"b\"\"b\",KNOWS\n\"ann\",\"b\"\"b\",OWES");
  }

  @Test
  void aScriptIsOneTransaction() throws IOException {
    assertThat(script("CREATE (:A)\r\n;\r\nRETURN 1 / 0").exitCode()).isOne();
    assertThat(query("MATCH (n) RETURN count(n) AS v")).containsExactly("0");
  }

  @Test
  void aWrongPasswordOrNameIsExplained() throws IOException {
    String check = "<type>NEO4J_CHECK_CONNECTIONS</type>";
    assertThat(flows.job(check + tags("connections", GRAPH)).exitCode()).isZero();
    saveConnection("open-sesame");
    Ran ran = flows.job(check + tags("connections", GRAPH + tags("connection", "Other")));
    assertThat(ran.exitCode()).isOne();
    assertThat(ran.log())
        .contains("authentication failure", "'Other' is missing", "PENTAHO_METASTORE_FOLDER")
        .doesNotContain("open-sesame");
  }

  @Test
  @Timeout(60)
  void cancellingEndsALongStatement() throws IOException {
    String endless = "UNWIND range(1, 2000000000) AS a UNWIND range(1, 1000) AS b RETURN sum(b)";
    flows.write(CYPHER, GRAPH + tags("cypher", endless), "n Integer", "1");
    Cancellation cancellation = new Cancellation();
    CompletableFuture<Command.Ended> run =
        CompletableFuture.supplyAsync(
            () -> Command.in(folder).execute(cancellation, "run", "main.ktr"));
    String running =
        "SHOW TRANSACTIONS YIELD currentQuery AS v WHERE v STARTS WITH 'UNWIND range' RETURN v";
    flows = new Flows(Files.createDirectory(folder.resolve("watcher")));
    saveConnection("conformance");
    while (query(running).isEmpty()) {
      assertThat(run).isNotDone();
    }
    cancellation.cancel();
    assertThat(run.join().exitCode()).isOne();
    assertThat(run.join().log()).doesNotContain("cannot run Cypher");
    while (!query(running).isEmpty()) {
      Thread.onSpinWait();
    }
  }

  private static String friends() {
    return tags("from", person("a"), "to", person("b"))
        + tags("relationship", "how", "relationship_value", "KNOWS");
  }

  private static String person(String field) {
    return tags("labels", tags("label", "", "value", "Person"))
        + tags(
            "properties", tags("property", tags("name", "name", "value", field, "primary", "Y")));
  }

  private static String mapping(String field, String type) {
    return tags("mapping", tags("parameter", field, "field", field, "type", type));
  }

  private static String returns(String name, String type) {
    return tags("return", tags("name", name, "type", type));
  }

  private static String target(String field, String type, String name, String property) {
    return tags(
        "mapping",
        tags("source_field", field, "target_type", type)
            + tags("target_name", name, "target_property", property));
  }

  private Ran script(String cypher) throws IOException {
    return flows.job("<type>NEO4J_CYPHER_SCRIPT</type>" + GRAPH + tags("script", cypher));
  }

  private List<String> query(String cypher) throws IOException {
    return flows
        .source(CYPHER, GRAPH + tags("cypher", cypher, "returns", returns("v", "String")))
        .rows();
  }

  private List<String> links() throws IOException {
    return query("MATCH (a)-[r]->(b) RETURN a.name + ' ' + type(r) + ' ' + b.name AS v ORDER BY v");
  }

  private void saveConnection(String password) throws IOException {
    String code = Base64.getEncoder().encodeToString(password.getBytes(UTF_8));
    String port = System.getenv("NEO4J_PORT");
    save(
        "Neo4j Connection",
        "Graph",
        "server",
        "127.0.0.1",
        "boltPort",
        port,
        "username",
        "neo4j",
        "password",
        code);
  }

  private void save(String type, String name, String... attributes) throws IOException {
    Path place =
        Files.createDirectories(flows.folder().resolve(".pentaho/metastore/Neo4j/" + type));
    Files.writeString(
        place.resolve(name + ".xml"),
        tags("element", tags("id", name, "children", children(attributes), "name", name)));
  }

  /** An attribute of the metastore: a value, a list of items, or names and values in turn. */
  private static String item(String id, String... content) {
    String inner = content.length == 1 ? content[0] : children(content);
    return tags("child", tags("id", id, inner.startsWith("<") ? "children" : "value", inner));
  }

  private static String children(String... attributes) {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < attributes.length; i += 2) {
      xml.append(item(attributes[i], attributes[i + 1]));
    }
    return xml.toString();
  }
}
