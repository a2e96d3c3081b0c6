package samovar.steps.neo4j;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.types.Entity;
import org.neo4j.driver.types.Point;
import samovar.data.BadValue;
import samovar.data.Failure;

/** The value of a graph field. It travels as text: the JSON that the plugin prints for it. */
record Graph(
    List<Node> nodes,
    List<Relationship> relationships,
    @JsonProperty("source_trans") String transformation,
    @JsonProperty("source_step") String step) {

  private static final ObjectMapper JSON =
      new ObjectMapper()
          .registerModule(
              new SimpleModule()
                  .addSerializer(TemporalAccessor.class, ToStringSerializer.instance)
                  .addSerializer(TemporalAmount.class, ToStringSerializer.instance)
                  .addSerializer(Point.class, ToStringSerializer.instance)
                  .addSerializer(Entity.class, new AsProperties()));

  record Property(String id, String type, @Nullable Object value, boolean primary) {}

  record Node(
      String id,
      List<String> labels,
      List<Property> properties,
      @JsonProperty("property_set") String set) {}

  record Relationship(
      String id,
      String label,
      String sourceNodeId,
      String targetNodeId,
      List<Property> properties,
      @JsonProperty("property_set") String set) {}

  static Graph parse(String text, String field) {
    try {
      return JSON.readValue(text, Graph.class);
    } catch (JsonProcessingException e) {
      throw new BadValue(field, BadValue.quote(text) + " is not a graph from a Neo4j step");
    }
  }

  /** A graph, or any value that the driver gives. */
  static String jsonOf(Object value) {
    try {
      return JSON.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new Failure("cannot write " + value + " as JSON. Return its parts instead.", e);
    }
  }

  private static final class AsProperties extends JsonSerializer<Entity> {
    @Override
    public void serialize(Entity entity, JsonGenerator json, SerializerProvider others)
        throws IOException {
      others.defaultSerializeValue(new TreeMap<>(entity.asMap()), json);
    }
  }
}
