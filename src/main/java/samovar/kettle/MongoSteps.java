package samovar.kettle;

import java.util.List;
import java.util.Map;
import samovar.data.Field;
import samovar.data.Type;
import samovar.db.mongo.MongoServer;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.mongo.MongoInput;
import samovar.steps.mongo.MongoOutput;
import samovar.steps.mongo.MongoOutput.Mode;
import samovar.steps.mongo.Placement;

/** Translates MongoDB input and output. */
final class MongoSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of("MongoDbInput", MongoSteps::input, "MongoDbOutput", MongoSteps::output);

  private MongoSteps() {}

  private static Step input(Tag step, KettleFile file) {
    MongoServer.Account account =
        new MongoServer.Account(
            step.text("auth_user"),
            step.text("auth_password"),
            step.text("auth_database"),
            step.text("auth_mech"));
    List<MongoInput.Part> parts =
        step.map(
            "mongo_fields/mongo_field",
            tag ->
                new MongoInput.Part(
                    Field.of(tag.text("field_name"), CommonTags.type(tag, "field_type")),
                    tag.text("field_path")));
    return new MongoInput(
        server(step, "hostname", "port", "db_name", account),
        step.text("collection"),
        step.text("json_query"),
        step.text("fields_name"),
        step.flag("query_is_pipeline"),
        step.flag("allow_disk_use"),
        step.flag("execute_for_each_row"),
        step.flag("output_json", true) || parts.isEmpty()
            ? List.of(new MongoInput.Part(Field.of(step.text("json_field_name"), Type.STRING), "$"))
            : parts);
  }

  private static Step output(Tag step, KettleFile file) {
    MongoServer.Account account =
        new MongoServer.Account(
            step.text("mongo_user"),
            step.text("mongo_password"),
            step.text("mongo_auth_database"),
            step.text("auth_mech"));
    boolean updates = step.flag("update") || step.flag("upsert") || step.flag("multi");
    return new MongoOutput(
        server(step, "mongo_host", "mongo_port", "mongo_db", account),
        step.text("mongo_collection"),
        step.map("mongo_fields/mongo_field", MongoSteps::placement),
        !updates ? Mode.INSERT : step.flag("modifier_update") ? Mode.MODIFY : Mode.REPLACE,
        step.flag("upsert"),
        step.flag("multi"),
        step.flag("truncate"),
        step.text("batch_insert_size"),
        step.map(
            "mongo_indexes/mongo_index",
            tag ->
                new MongoOutput.Index(
                    tag.text("path_to_fields"),
                    tag.flag("drop"),
                    tag.flag("unique"),
                    tag.flag("sparse"))));
  }

  private static Placement placement(Tag tag) {
    String operator = tag.text("modifier_update_operation");
    return new Placement(
        tag.text("incoming_field_name"),
        tag.text("mongo_doc_path"),
        tag.flag("use_incoming_field_name_as_mongo_field_name"),
        tag.flag("json_field"),
        tag.flag("allow_null"),
        tag.flag("update_match_field"),
        operator.equals("N/A") ? "" : operator,
        tag.choice("modifier_policy", Placement.When.ALWAYS));
  }

  private static MongoServer server(
      Tag step, String hosts, String port, String database, MongoServer.Account account) {
    boolean hasUrl = step.flag("use_connection_string");
    if (!hasUrl && (step.flag("auth_kerberos") || !step.text("tag_sets").isEmpty())) {
      throw new Unsupported("Kerberos and tag sets");
    }
    return new MongoServer(
        hasUrl ? step.text("connection_string") : "",
        step.text(hosts),
        step.text(port),
        step.text(database),
        account,
        step.flag("use_ssl_socket_factory"),
        step.flag("use_all_replica_members"),
        step.text("connect_timeout"),
        step.text("socket_timeout"),
        step.text("read_preference", "primary"),
        new MongoServer.Writes(
            step.text("write_concern"),
            step.text("w_timeout"),
            step.flag("journaled_writes"),
            step.integer("write_retries", 5),
            step.integer("write_retry_delay", 10)));
  }
}
