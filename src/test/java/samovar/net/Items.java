package samovar.net;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import samovar.Command;
import samovar.talend.graph.Java;

/** Writes and runs a small Talend job. Each call is about the node that was added last. */
public final class Items {
  private final Path folder;
  private final List<StringBuilder> nodes = new ArrayList<>();
  private final StringBuilder links = new StringBuilder();
  private String last = "";

  public Items(Path folder) {
    this.folder = folder;
  }

  /** Columns are written as "name:Type name:Type". The nodes are named n1, n2 and so on. */
  public Items node(String component, String columns) {
    nodes.add(new StringBuilder("<node componentName='" + component + "'>"));
    last = "n" + nodes.size();
    return set("UNIQUE_NAME", last).schema("FLOW", columns);
  }

  Items schema(String connector, String columns) {
    add("<metadata connector='%1$s' name='%1$s'>".formatted(connector));
    add(columns.replaceAll("(\\w+):(\\w+)", "<column name='$1' type='id_$2' nullable='true'/>"));
    return add("</metadata>");
  }

  /** Names and their Java in turn. */
  public Items set(Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      add(
          "<elementParameter name='%s' value=\"%s\"/>"
              .formatted(pairs[i], Flows.escape(pairs[i + 1].toString())));
    }
    return this;
  }

  /** Names and their texts in turn. */
  public Items texts(String... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      set(pairs[i], Java.quote(pairs[i + 1]));
    }
    return this;
  }

  public Items table(String name, String... cells) {
    add("<elementParameter name='" + name + "'>");
    for (int i = 0; i < cells.length; i += 2) {
      add(
          "<elementValue elementRef='%s' value=\"%s\"/>"
              .formatted(cells[i], Flows.escape(Java.quote(cells[i + 1]))));
    }
    return add("</elementParameter>");
  }

  /** Links an earlier node to this one, by rows or by SUBJOB_OK. */
  public Items from(String source, String connector) {
    links.append(
        "<connection connectorName='%1$s' metaname='%1$s' label='to_%3$s' source='%2$s' target='%3$s' lineStyle='%4$d'/>"
            .formatted(connector, source, last, connector.equals("SUBJOB_OK") ? 1 : 0));
    return this;
  }

  /** Adds a node that prints the rows of a connector. */
  Items print(String source, String connector, String columns) {
    return node("tLogRow", columns)
        .set("BASIC_MODE", true)
        .texts("FIELDSEPARATOR", "|")
        .from(source, connector);
  }

  Command.Ended run() throws IOException {
    write();
    return Command.in(folder).execute("run", "main.item");
  }

  public void write() throws IOException {
    Files.writeString(
        folder.resolve("main.item"),
        "<t:ProcessType xmlns:t='platform:/resource/org.talend.model/model/TalendFile.xsd'>"
            + String.join("</node>", nodes)
            + "</node>"
            + links
            + "</t:ProcessType>");
  }

  private Items add(String xml) {
    nodes.get(nodes.size() - 1).append(xml);
    return this;
  }
}
