package samovar.kettle;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import samovar.data.Field;
import samovar.db.neo4j.Neo4jConnection;
import samovar.db.neo4j.Neo4jServer;
import samovar.job.database.CheckNeo4j;
import samovar.job.database.CypherScript;
import samovar.model.Step;
import samovar.model.Unsupported;
import samovar.steps.neo4j.AddGraph;
import samovar.steps.neo4j.Cypher;
import samovar.steps.neo4j.GraphMapping;
import samovar.steps.neo4j.GraphMapping.Label;
import samovar.steps.neo4j.GraphMapping.Link;
import samovar.steps.neo4j.GraphMapping.Node;
import samovar.steps.neo4j.GraphMapping.Property;
import samovar.steps.neo4j.GraphMapping.Verb;
import samovar.steps.neo4j.ImportFiles;
import samovar.steps.neo4j.PropertyType;
import samovar.steps.neo4j.WriteGraph;

/** Translates the steps and entries of the Neo4j plugin. */
final class Neo4jTags {
  static final Map<String, StepTranslator> STEPS =
      Map.of(
          "Neo4jCypherOutput",
          Neo4jTags::cypher,
          "Neo4JOutput",
          (step, file) -> output(step, nodesOf(step), file),
          "Neo4jGraphOutput",
          (step, file) -> output(step, GraphModelTags.of(step, file), file),
          "Neo4jLoad",
          Neo4jTags::importFiles);

  static final Map<String, EntryTranslator> ENTRIES =
      Map.of(
          "NEO4J_CYPHER_SCRIPT",
          (entry, file) ->
              new CypherScript(
                  connection(entry.text("connection"), file),
                  entry.text("script"),
                  entry.flag("replace_variables")),
          "NEO4J_CHECK_CONNECTIONS",
          (entry, file) ->
              new CheckNeo4j(
                  entry.map("connections/connection", tag -> connection(tag.text(), file))));

  private static final String CONNECTIONS = "Neo4j/Neo4j Connection";

  private Neo4jTags() {}

  private static Neo4jConnection connection(String name, KettleFile file) {
    Metastore metastore = file.shared().metastore();
    boolean isFixed = !name.contains("${") && !name.contains("%%");
    List<Neo4jServer> candidates =
        metastore.all(CONNECTIONS).entrySet().stream()
            .filter(saved -> !isFixed || saved.getKey().equalsIgnoreCase(name))
            .map(saved -> server(saved.getKey(), saved.getValue()))
            .toList();
    return new Neo4jConnection(name, candidates, metastore.advice(CONNECTIONS));
  }

  private static Neo4jServer server(String name, Tag saved) {
    Map<Neo4jServer.Limit, String> limits = new EnumMap<>(Neo4jServer.Limit.class);
    for (Neo4jServer.Limit limit : Neo4jServer.Limit.values()) {
      limits.put(limit, saved.text(limit.name().replace("_", "")));
    }
    return new Neo4jServer(
        name,
        saved.child("manualUrls").children().stream().map(Tag::text).toList(),
        saved.text("server"),
        saved.text("boltPort"),
        new Neo4jServer.Switch(saved.flag("routing"), saved.text("routingVariable")),
        saved.text("routingPolicy"),
        new Neo4jServer.Switch(
            saved.flag("usingEncryption"), saved.text("usingEncryptionVariable")),
        saved.text("databaseName"),
        saved.text("username"),
        Metastore.password(saved.text("password")),
        limits);
  }

  private static Step cypher(Tag step, KettleFile file) {
    return new Cypher(
        connection(step.text("connection"), file),
        step.text(step.flag("cypher_from_field") ? "cypher_field" : "cypher"),
        step.flag("cypher_from_field"),
        step.map(
            "mappings/mapping",
            tag -> new Property(tag.text("parameter"), tag.text("field"), typeOf(tag), false)),
        step.flag("unwind") ? step.text("unwind_map") : null,
        step.map(
            "returns/return",
            tag ->
                new Cypher.Returned(
                    Field.of(tag.text("name"), CommonTags.type(tag, "type")),
                    !tag.text("source_type", "String").equalsIgnoreCase("String"))),
        graphField(step),
        step.text("batch_size"),
        step.flag("read_only"),
        step.flag("retry", true));
  }

  private static Step output(Tag step, GraphMapping mapping, KettleFile file) {
    String graphField = graphField(step);
    return graphField.isEmpty()
        ? new WriteGraph(
            connection(step.text("connection"), file),
            mapping,
            step.text("batch_size"),
            step.flag("create_indexes"))
        : new AddGraph(mapping, graphField);
  }

  private static String graphField(Tag step) {
    return step.flag("returning_graph") ? step.text("return_graph_field", "graph") : "";
  }

  private static GraphMapping nodesOf(Tag step) {
    boolean onlyLinks = step.flag("only_create_relationships");
    Verb verb = onlyLinks || step.flag("use_create") ? Verb.CREATE : Verb.MERGE;
    List<Node> nodes = new ArrayList<>();
    for (String end : List.of("from", "to")) {
      Tag node = step.child(end);
      List<Label> labels = labelsOf(node.child("labels"));
      if (!labels.isEmpty()) {
        boolean exists = onlyLinks || node.flag("read_only_" + end + "_node");
        List<Property> properties = node.map("properties/property", Neo4jTags::property);
        nodes.add(new Node(end, exists ? Verb.MATCH : verb, labels, properties));
      }
    }
    Label type = new Label(step.text("relationship"), step.text("relationship_value"));
    List<Property> properties = step.map("relprops/relprop", Neo4jTags::property);
    if (type.isBlank()) {
      return new GraphMapping(nodes, List.of(), false, "");
    }
    return new GraphMapping(
        nodes,
        List.of(new Link("relationship", verb, "from", "to", type, properties)),
        false,
        nodes.size() < 2 ? "a relationship needs two nodes. Give each of them a label." : "");
  }

  private static List<Label> labelsOf(Tag labels) {
    List<String> fields = labels.map("label", Tag::text);
    List<String> values = labels.map("value", Tag::text);
    return IntStream.range(0, fields.size())
        .mapToObj(i -> new Label(fields.get(i), i < values.size() ? values.get(i) : ""))
        .filter(label -> !label.isBlank())
        .toList();
  }

  private static Property property(Tag tag) {
    return new Property(
        tag.text("name", tag.text("value")), tag.text("value"), typeOf(tag), tag.flag("primary"));
  }

  /** As in the plugin, an unknown type is a String. */
  static PropertyType typeOf(Tag tag) {
    String name = tag.text("type");
    if (Set.of("Time", "Point", "Duration", "LocalTime", "DateTime").contains(name)) {
      throw new Unsupported("the Neo4j type " + name);
    }
    return PropertyType.labelled(name);
  }

  private static Step importFiles(Tag step, KettleFile file) {
    if (step.flag("load_files")) {
      throw new Unsupported("running Neo4j's importer");
    }
    return new ImportFiles(
        step.text("graph_field_name"),
        step.text("base_folder"),
        step.text("files_prefix"),
        step.choice("uniqueness_strategy", ImportFiles.Uniqueness.NONE),
        step.text("filename_field"),
        step.text("file_type_field"));
  }
}
