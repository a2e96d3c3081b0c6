package samovar.talend.runtime.xml;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dom4j.Element;
import org.dom4j.Node;
import routines.system.Document;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.InputFile;
import samovar.files.text.WholeText;
import samovar.talend.row.Row;
import samovar.talend.runtime.JobRun;
import samovar.talend.runtime.file.DocumentOutput;
import samovar.talend.runtime.file.FileTarget;
import samovar.talend.runtime.file.TextTarget;

/** Adds rows to the loop and the groups of an XML file, which it holds in memory. */
public final class AppendedXmlFile implements DocumentOutput {
  private final FileTarget target;
  private final Charset charset;
  private final List<Shape> spine;
  private final XmlPrinter printer;
  private final TreeWriter added;
  private final Element root;
  private boolean hasRows;

  private AppendedXmlFile(
      JobRun job,
      FileTarget target,
      Charset charset,
      Shape shape,
      RowContents contents,
      XmlPrinter printer) {
    this.target = target;
    this.charset = charset;
    this.printer = printer;
    spine = shape.pathToLoop();
    added = new TreeWriter(shape, contents, printer);
    root =
        rootOf(
            WholeText.withoutMark(
                WholeText.of(InputFile.of(target.path()), charset, job.context().guard())));
    if (spine.size() < 2 || !root.getQualifiedName().equals(shape.name())) {
      throw new Failure(
          "cannot add to %s: its root is <%s>, and the loop must be under it"
              .formatted(target.path(), root.getQualifiedName()));
    }
  }

  /** Where there is no file yet, it is written as any other. */
  public static DocumentOutput open(
      JobRun job,
      FileTarget target,
      String encoding,
      Shape shape,
      RowContents contents,
      XmlPrinter printer) {
    return target.path().toFile().length() == 0
        ? new XmlFile(target, encoding, 0, shape, contents, printer)
        : new AppendedXmlFile(job, target, Conversions.charset(encoding), shape, contents, printer);
  }

  @Override
  public void add(Row row) {
    added.add(row);
    hasRows = true;
  }

  @Override
  public void finish() {
    if (hasRows) {
      merge(List.of(rootOf(added.finish())), root, 1);
      Elements.print(root, printer);
      try (TextTarget file = new TextTarget(target, charset)) {
        file.write(printer.take());
        file.finish(true);
      }
    }
  }

  @Override
  public void close() {}

  private Element rootOf(String xml) {
    try {
      return requireNonNull(Document.parse(xml).getDocument()).getRootElement();
    } catch (IllegalArgumentException e) {
      throw new Failure(target.path() + " is not valid XML: " + e.getMessage(), e);
    }
  }

  /** What is new goes after the last element of its name. */
  private void merge(List<Element> from, Element into, int level) {
    List<Element> present = onSpine(into, level);
    List<Element> incoming =
        from.stream().flatMap(parent -> onSpine(parent, level).stream()).toList();
    List<Element> fresh =
        level == spine.size() - 1
            ? incoming.stream().map(Element::createCopy).toList()
            : mergeGroups(incoming, present, level);
    List<Node> content = new ArrayList<>(into.content());
    content.addAll(
        present.isEmpty() ? content.size() : content.indexOf(present.get(present.size() - 1)) + 1,
        fresh);
    into.setContent(content);
  }

  /** Returns the groups that are new. Rows that were not sorted come as many runs of one group. */
  private List<Element> mergeGroups(List<Element> incoming, List<Element> present, int level) {
    Map<String, Element> groups = new HashMap<>();
    present.forEach(group -> groups.put(keyOf(group, level), group));
    Map<Element, List<Element>> runs = new HashMap<>();
    List<Element> fresh = new ArrayList<>();
    for (Element run : incoming) {
      String key = keyOf(run, level);
      Element group = groups.get(key);
      if (group != null) {
        runs.computeIfAbsent(group, unused -> new ArrayList<>()).add(run);
      } else {
        Element copy = run.createCopy();
        groups.put(key, copy);
        fresh.add(copy);
      }
    }
    runs.forEach((group, added) -> merge(added, group, level + 1));
    return fresh;
  }

  private List<Element> onSpine(Element parent, int level) {
    return parent.elements().stream().filter(child -> isOnSpine(child, level)).toList();
  }

  private boolean isOnSpine(Element element, int level) {
    return element.getQualifiedName().equals(spine.get(level).name());
  }

  /** A group is known by all that it has beside the way to the loop. */
  private String keyOf(Element element, int level) {
    if (spine.get(level).kind() != Shape.Kind.GROUP) {
      return "";
    }
    StringBuilder key = new StringBuilder(Elements.attributesOf(element) + element.getTextTrim());
    element.elements().stream()
        .filter(child -> !isOnSpine(child, level + 1))
        .forEach(child -> key.append(child.asXML().replaceAll(">\\s+<", "><")));
    return key.toString();
  }
}
