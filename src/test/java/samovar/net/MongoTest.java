package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;
import samovar.net.Flows.Ran;
import samovar.parallel.Cancellation;

/** Needs the server that {@code .ci/mongodb} starts. */
@EnabledIfEnvironmentVariable(named = "MONGODB_PORT", matches = "\\d+")
class MongoTest {
  private static final String PORT = System.getenv("MONGODB_PORT");
  private static final String NAMED = "use_incoming_field_name_as_mongo_field_name";
  private static final String OPERATOR = "modifier_update_operation";
  private static final String KEY = place("k", "_id", "update_match_field", "Y");

  @TempDir Path folder;
  private Flows flows;
  private final String collection = "c" + UUID.randomUUID();

  @BeforeEach
  void start() {
    flows = new Flows(folder);
  }

  @Test
  void rowsBecomeNestedDocumentsAndComeBack() throws IOException {
    write(
        "",
        KEY
            + place("s", "a.list[1]", NAMED, "Y")
            + place("d", "on")
            + place("j", "j", "json_field", "Y"),
        "k Integer, s String, d Date, j String",
        "5000000000,é/\",2020-02-29,[1.5]",
        "2,,,");
    assertThat(documents())
        .containsExactly(
            "{ \"_id\" : 5000000000 , \"a\" : { \"list\" : [ null , { \"s\" : \"é/\\\"\"}]} ,"
                + " \"on\" : { \"$date\" : \"2020-02-29T00:00:00.000Z\"} , \"j\" : [ 1.5]}",
            "{ \"_id\" : 2 , \"a\" : { \"list\" : [ null , { }]}}");
    String fields =
        part("$._id", "Integer") + part("$.a.list[1].s", "String") + part("$.j[*]", "Number");
    assertThat(
            flows
                .source("MongoDbInput", input() + tags("output_json", "N", "mongo_fields", fields))
                .rows())
        .containsExactly("5000000000,é/\",1.5", "2,,");
  }

  @Test
  void aRefusedRowTakesTheErrorHopAndTheRestIsWritten() throws IOException {
    String fields = KEY + place("s", "s");
    String index =
        tags("mongo_indexes", tags("mongo_index", tags("path_to_fields", "s:-1", "unique", "Y")));
    write(index, fields, "k Integer, s String", "1,a");
    Ran ran = write("", fields, "k Integer, s String", "2,b", "3,a", "4,c", "2,d");
    assertThat(ran.rows()).containsExactly("2,b", "4,c", "2,d");
    assertThat(ran.rejected())
        .singleElement()
        .asString()
        .startsWith("3,a")
        .contains("duplicate key");
    assertThat(documents()).hasSize(3).contains("{ \"_id\" : 2 , \"s\" : \"d\"}");
    write(tags("truncate", "Y"), fields, "k Integer, s String", "9,a");
    assertThat(documents()).containsExactly("{ \"_id\" : 9 , \"s\" : \"a\"}");
  }

  @Test
  void modifiersApplyInTheOrderOfTheRows() throws IOException {
    write(
        tags("upsert", "Y", "modifier_update", "Y"),
        KEY
            + place("n", "sum", OPERATOR, "$inc")
            + place("n", "all[0].v", OPERATOR, "$push")
            + place("n", "first", OPERATOR, "$set", "modifier_policy", "Insert"),
        "k Integer, n Integer",
        "1,2",
        ",7",
        "1,3");
    assertThat(documents())
        .containsExactly(
            "{ \"_id\" : 1 , \"all\" : [ { \"v\" : 2} , { \"v\" : 3}] , \"first\" : 2 , \"sum\" : 5}");
  }

  @Test
  void anUpdateWithoutUpsertReplacesOnlyWhatIsThere() throws IOException {
    write("", KEY + place("s", "old"), "k Integer, s String", "1,a");
    write(tags("update", "Y"), KEY + place("s", "new"), "k Integer, s String", "1,b", "2,c");
    assertThat(documents()).containsExactly("{ \"_id\" : 1 , \"new\" : \"b\"}");
  }

  @Test
  void aPipelineForEachRowTakesItsFieldsAsText() throws IOException {
    write(
        "",
        place("j", "", "json_field", "Y"),
        "j String",
        "{s: \"o'a\"}",
        "{s: \"o'a\"}",
        "{s: 'b'}");
    Ran ran =
        flows.step(
            "MongoDbInput",
            input()
                + tags("query_is_pipeline", "Y", "execute_for_each_row", "Y", "output_json", "N")
                + tags("json_query", "{$match: {s: '?{s}'}},\n{$count: 'n'}")
                + tags("mongo_fields", part("$.n", "Integer")),
            "s String",
            "o'a",
            "c\\",
            "b");
    assertThat(ran.rows()).containsExactly("o'a,2", "b,1");
  }

  @Test
  void aWrongLoginIsExplainedWithoutItsPassword() throws IOException {
    String url = "mongodb://ann:open-sesame@127.0.0.1:" + PORT;
    Ran ran =
        flows.source(
            "MongoDbInput", input() + tags("use_connection_string", "Y", "connection_string", url));
    assertThat(ran.log()).contains("Authentication failed").doesNotContain("open-sesame");
  }

  @Test
  void cancellingEndsTheWaitForASilentServer() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      flows.write("MongoDbInput", tags("port", silent.getLocalPort()) + input(), "n Integer");
      Cancellation cancellation = new Cancellation();
      CompletableFuture<Command.Ended> run =
          CompletableFuture.supplyAsync(
              () -> Command.in(folder).execute(cancellation, "run", "main.ktr"));
      try (var unused = silent.accept()) {
        cancellation.cancel();
        assertThat(run.join().exitCode()).isNotZero();
        assertThat(run.join().log()).doesNotContain("cannot connect");
      }
    }
  }

  private Ran write(String settings, String places, String fields, String... rows)
      throws IOException {
    Ran ran =
        flows.step(
            "MongoDbOutput",
            tags("mongo_host", "127.0.0.1", "mongo_port", PORT, "mongo_db", "conformance")
                + tags("mongo_collection", collection, "mongo_fields", places)
                + settings,
            fields,
            rows);
    assertThat(ran.exitCode()).as(ran.log()).isZero();
    return ran;
  }

  private List<String> documents() throws IOException {
    return flows.source("MongoDbInput", input()).rows();
  }

  private String input() {
    return tags("hostname", "127.0.0.1", "port", PORT, "db_name", "conformance")
        + tags("collection", collection, "json_field_name", "json");
  }

  private static String place(String field, String path, Object... more) {
    return tags(
        "mongo_field", tags("incoming_field_name", field, "mongo_doc_path", path) + tags(more));
  }

  private static String part(String path, String type) {
    return tags("mongo_field", tags("field_name", path, "field_path", path, "field_type", type));
  }
}
