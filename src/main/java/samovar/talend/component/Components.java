package samovar.talend.component;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.talend.code.Component;
import samovar.talend.graph.Node;

/** Finds the component for a node. */
public final class Components {
  private static final List<Function<Node, @Nullable Component>> FAMILIES =
      List.of(
          ControlComponents::of,
          ReportingComponents::of,
          RowComponents::of,
          TextFileComponents::of,
          FtpComponents::of,
          FormatComponents::of,
          FileComponents::of,
          NetworkComponents::of,
          DatabaseComponents::of);

  private static final Pattern SERVICE =
      Pattern.compile("tESBProvider.*|tREST(Request|Response)|tRoute.*");

  private Components() {}

  /** Throws {@link Unsupported} if there is none. */
  public static Component of(Node node) {
    node.refuse("VALIDATION_RULES", "validation rules");
    for (Function<Node, @Nullable Component> family : FAMILIES) {
      Component component = family.apply(node);
      if (component != null) {
        return component;
      }
    }
    String type = node.component();
    if (type.matches("c[A-Z].*")) {
      throw new Unsupported("Camel routes");
    }
    throw new Unsupported(
        SERVICE.matcher(type).matches() ? "ESB services" : "the component " + type);
  }
}
