package samovar.files.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.dom4j.DocumentHelper;
import org.dom4j.Element;
import org.jaxen.JaxenException;
import org.jaxen.dom4j.Dom4jXPath;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** It selects what Jaxen's own step does. */
class SiblingStepTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "following-sibling::a[1]",
        "preceding-sibling::a[2]",
        "preceding-sibling::*[@n > 4][1]",
        "following-sibling::b[3][@n = 1]",
        "following-sibling::*[position() > 1][1]",
        "preceding-sibling::b[last()]",
        "following-sibling::a[number(@n)][1]",
        "following-sibling::a[1.5]",
        "../*/following-sibling::b[1]",
        "preceding-sibling::a"
      })
  void agreesWithJaxen(String path) throws JaxenException {
    SplittableRandom random = new SplittableRandom(1);
    Element root = DocumentHelper.createDocument().addElement("root");
    for (int i = 0; i < 60; i++) {
      root.addText(" ")
          .addElement(random.nextBoolean() ? "a" : "b")
          .addAttribute("n", "" + random.nextInt(9));
    }
    XPath ours = XPath.of(path);
    Dom4jXPath oracle = new Dom4jXPath(path);
    for (Element from : root.elements()) {
      assertThat(ours.all(from)).isEqualTo(oracle.selectNodes(from));
    }
  }
}
