package samovar.talend.component;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Node;

/** A component whose subjob runs for each of some {@link Events}, with that as its one row. */
final class Catcher extends Component {
  private final List<String> kinds = new ArrayList<>();

  /** The {@code switches} give the setting that turns each kind on. */
  Catcher(Node node, Map<String, String> switches) {
    super(node);
    node.refuse("GET_ORIGINAL_EXCEPTION", "the original exception as a column");
    new TreeMap<>(switches)
        .forEach(
            (kind, setting) -> {
              if (node.isOn(setting, true)) {
                kinds.add(kind);
              }
            });
  }

  @Override
  public boolean canStart() {
    return true;
  }

  @Override
  public List<String> catches() {
    return kinds;
  }

  @Override
  public void main(Code code) {
    code.add("if ($job.events().fill(%s)) {", code.out());
    code.sendOut();
    code.add("}");
  }
}
