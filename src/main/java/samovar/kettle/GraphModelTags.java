package samovar.kettle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import samovar.data.Failure;
import samovar.data.Suggestions;
import samovar.model.Unsupported;
import samovar.steps.neo4j.GraphMapping;
import samovar.steps.neo4j.GraphMapping.Label;
import samovar.steps.neo4j.GraphMapping.Link;
import samovar.steps.neo4j.GraphMapping.Node;
import samovar.steps.neo4j.GraphMapping.Property;
import samovar.steps.neo4j.GraphMapping.Verb;

/** Joins the fields of a Neo4j graph output to its model, which is in the metastore. */
record GraphModelTags(Tag model, List<Tag> mappings) {
  private static final String MODELS = "Neo4j/Neo4j Graph Model";

  static GraphMapping of(Tag step, KettleFile file) {
    if (step.flag("validate_against_model")) {
      throw new Unsupported("validating against the graph model");
    }
    Metastore metastore = file.shared().metastore();
    Tag model = metastore.all(MODELS).get(step.text("model"));
    if (model == null) {
      return GraphMapping.broken(
          "the graph model '" + step.text("model") + "' is missing. " + metastore.advice(MODELS));
    }
    return new GraphModelTags(model, step.all("mappings/mapping")).read();
  }

  /** The nodes that have a field, and the relationships between those. */
  private GraphMapping read() {
    Map<String, Node> nodes = new LinkedHashMap<>();
    for (Tag mapping : mappings) {
      Tag target = targetOf(mapping);
      propertyOf(mapping);
      if (!isLink(mapping)) {
        nodes.computeIfAbsent(target.text("name"), name -> nodeOf(target));
      }
    }
    List<Link> links = new ArrayList<>();
    for (Tag link : model.child("relationships").children()) {
      String from = link.text("nodeSource");
      String to = link.text("nodeTarget");
      if (nodes.containsKey(from) && nodes.containsKey(to) && !from.equals(to)) {
        Label type = new Label("", link.text("label"));
        links.add(new Link(link.text("name"), Verb.MERGE, from, to, type, propertiesOf(link)));
      }
    }
    return new GraphMapping(List.copyOf(nodes.values()), links, true, "");
  }

  private Node nodeOf(Tag node) {
    List<Label> labels =
        node.child("labels").children().stream().map(label -> new Label("", label.text())).toList();
    return new Node(node.text("name"), Verb.MERGE, labels, propertiesOf(node));
  }

  private List<Property> propertiesOf(Tag target) {
    return mappings.stream()
        .filter(mapping -> targetOf(mapping).equals(target))
        .map(this::propertyOf)
        .toList();
  }

  private Property propertyOf(Tag mapping) {
    Tag property = named(mapping.text("target_property"), targetOf(mapping).child("properties"));
    return new Property(
        property.text("name"),
        mapping.text("source_field"),
        Neo4jTags.typeOf(property),
        property.flag("primary") && !isLink(mapping));
  }

  private Tag targetOf(Tag mapping) {
    return named(
        mapping.text("target_name"), model.child(isLink(mapping) ? "relationships" : "nodes"));
  }

  private static boolean isLink(Tag mapping) {
    return mapping.text("target_type").equalsIgnoreCase("Relationship");
  }

  private Tag named(String name, Tag list) {
    for (Tag item : list.children()) {
      if (item.text("name").equalsIgnoreCase(name)) {
        return item;
      }
    }
    List<String> names = list.children().stream().map(item -> item.text("name")).toList();
    throw new Failure(
        "'%s' is not in the graph model '%s'. %s"
            .formatted(name, model.name(), Suggestions.among(name, names, list.name())));
  }
}
