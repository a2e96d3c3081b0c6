package samovar.files.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.dom4j.Document;
import org.dom4j.DocumentException;
import org.dom4j.DocumentHelper;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import org.dom4j.QName;
import org.jaxen.JaxenException;
import org.jaxen.SimpleVariableContext;
import org.jaxen.dom4j.Dom4jXPath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Paths select what plain Jaxen does, on random trees. */
class XPathTest {
  private static final List<String> STEPS =
      List.of(
          "..",
          "..",
          ".",
          "a",
          "b",
          "*",
          "p:c",
          "/a",
          "@n",
          "@*",
          "text()",
          "node()",
          "following-sibling::a",
          "preceding-sibling::*",
          "preceding-sibling::p:c",
          "following-sibling::node()",
          "ancestor::*",
          "descendant::b",
          "preceding::a");
  private static final List<String> PREDICATES =
      List.of(
          "[1]",
          "[2]",
          "[1.5]",
          "[last()]",
          "[position() > 1]",
          "[@n > 1]",
          "[@n = $v]",
          "[number(@n)]",
          "[../b]",
          "[preceding-sibling::a[1]/@n = 1]");
  private static final List<String> KEYS = List.of("0", "1", "2", "2.0", "-0", " 1", "x");

  private final SplittableRandom random = new SplittableRandom(1);
  private String variable = "";

  @Test
  void randomPathsAgreeWithJaxen() throws JaxenException {
    int found = 0;
    for (int round = 0; round < 1500; round++) {
      String path = randomPath();
      XPath ours = new XPath(path, false, prefix -> "one", name -> variable, new TreeNotes());
      for (Element from : elementsOf(randomTree(), randomTree())) {
        variable = oneOf(KEYS);
        List<?> expected = oracle(path, from).selectNodes(from);
        assertThat(ours.all(from)).as(path).isEqualTo(expected);
        found += expected.size();
      }
    }
    assertThat(found).isGreaterThan(10_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"//a[@n='?']", "//a[@n=?]/b", "/root/a[b = ?]", "//a[b=\"?\"]/b", "//*[@n='?']"})
  void keysFindWhatJaxenDoesWhileTheTreeGrows(String path) throws JaxenException {
    int found = 0;
    for (int round = 0; round < 300; round++) {
      Document tree = randomTree();
      KeyedPath ours = new KeyedPath(path, tree, prefix -> null);
      for (int row = 0; row < 20; row++) {
        String key = oneOf(KEYS);
        Node target = ours.first(key);
        assertThat(target).isSameAs(new Dom4jXPath(path.replace("?", key)).selectSingleNode(tree));
        if (target instanceof Element parent) {
          Element part = parent.addElement("part");
          grow(part, random.nextInt(8) / 7);
          ours.added(part.addText(oneOf(List.of("", "0"))));
          found++;
        }
      }
    }
    assertThat(found).isGreaterThan(20);
  }

  @Test
  void declarationsDoNotDisturbTheOrder() throws DocumentException {
    Document tree = DocumentHelper.parseText("<a xmlns:p='one'><b><p:c/></b><d/></a>");

    assertThat(XPath.of("//node()").all(tree))
        .map(Node::getName)
        .containsExactly("a", "b", "c", "d");
  }

  private Dom4jXPath oracle(String path, Element from) throws JaxenException {
    SimpleVariableContext variables = new SimpleVariableContext();
    variables.setVariableValue("v", variable);
    Dom4jXPath oracle = new Dom4jXPath(path);
    oracle.setVariableContext(variables);
    Namespace inScope = from.getNamespaceForPrefix("p");
    oracle.addNamespace("p", inScope == null ? "one" : inScope.getURI());
    return oracle;
  }

  private String randomPath() {
    StringBuilder path = new StringBuilder(oneOf(List.of(".", ".", "..", "/root", "/*/..")));
    for (int steps = random.nextInt(1, 4); steps > 0; steps--) {
      String step = oneOf(STEPS);
      path.append('/').append(step);
      while (!step.startsWith(".") && random.nextInt(3) == 0) {
        path.append(oneOf(PREDICATES));
      }
    }
    return path.toString().replaceFirst("^\\./(?!/)", "");
  }

  private Document randomTree() {
    Document tree = DocumentHelper.createDocument();
    grow(tree.addElement("root"), 3);
    return tree;
  }

  private void grow(Element parent, int depth) {
    for (int children = depth == 0 ? 0 : random.nextInt(6); children > 0; children--) {
      Element child =
          random.nextInt(5) == 0
              ? parent.addElement(QName.get("p:c", oneOf(List.of("one", "two"))))
              : parent.addElement(oneOf(List.of("a", "b")));
      child.addAttribute("n", oneOf(KEYS)).addAttribute("m", "");
      grow(child, random.nextInt(depth));
      child.addText(oneOf(KEYS));
    }
  }

  private static List<Element> elementsOf(Document... trees) {
    return Stream.of(trees)
        .flatMap(tree -> XPath.of("//*").all(tree).stream())
        .map(Element.class::cast)
        .toList();
  }

  private String oneOf(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
