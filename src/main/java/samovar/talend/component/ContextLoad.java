package samovar.talend.component;

import samovar.talend.code.Code;
import samovar.talend.code.ContextLoading;
import samovar.talend.graph.Node;

/** tContextLoad. */
final class ContextLoad extends Counting {
  ContextLoad(Node node) {
    super(node);
  }

  @Override
  void open(Code code) {
    code.add("var loader_# = %s;", ContextLoading.loader(node, node.name()));
  }

  @Override
  void row(Code code) {
    code.add("loader_#.load(%s, %s);", code.in().field("key"), code.in().field("value"));
    code.passOn();
  }

  @Override
  void close(Code code) {
    code.put("KEY_NOT_INCONTEXT", "String.join(\",\", loader_#.unknown())");
    code.put("KEY_NOT_LOADED", "String.join(\",\", loader_#.unset())");
    code.add("%s", ContextLoading.reports(node, code.expand("loader_#")));
  }
}
