package samovar.files.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import org.jaxen.Context;
import org.jaxen.JaxenException;
import org.jaxen.expr.Expr;
import org.jaxen.expr.LocationPath;
import org.jaxen.expr.Step;
import org.jaxen.saxpath.Axis;

/**
 * A location path. One such as {@code ../head/id} or {@code //@date}, which climbs to a node that
 * many rows share and goes down from there, goes down once for them all.
 */
@SuppressWarnings("serial") // Paths are never serialized.
final class Route implements LocationPath {
  private static final Set<Integer> DOWNWARD =
      Set.of(Axis.SELF, Axis.CHILD, Axis.ATTRIBUTE, Axis.DESCENDANT, Axis.DESCENDANT_OR_SELF);
  private static final Set<Integer> BACKWARD =
      Set.of(Axis.PRECEDING, Axis.PRECEDING_SIBLING, Axis.ANCESTOR, Axis.ANCESTOR_OR_SELF);

  private final boolean isAbsolute;
  private final TreeNotes notes;
  private final List<Step> steps = new ArrayList<>();

  /** The index of the step from which on it only goes down. */
  private int turn;

  private boolean isShared;

  Route(boolean isAbsolute, TreeNotes notes) {
    this.isAbsolute = isAbsolute;
    this.notes = notes;
  }

  /** Whether an expression may change its value while the tree stays the same. */
  static boolean varies(Expr expression) {
    String text = expression.getText();
    return text.contains("$") || text.contains("evaluate(");
  }

  @Override
  public void addStep(Step step) {
    steps.add(step);
    turn = DOWNWARD.contains(step.getAxis()) ? turn : steps.size();
  }

  @Override
  public List<Step> getSteps() {
    return steps;
  }

  @Override
  public boolean isAbsolute() {
    return isAbsolute;
  }

  @Override
  public String getText() {
    return (isAbsolute ? "/" : "") + String.join("/", steps.stream().map(Step::getText).toList());
  }

  /** Jaxen calls it when all is parsed. */
  @Override
  public Expr simplify() {
    steps.forEach(Step::simplify);
    isShared = (isAbsolute || turn > 0) && turn < steps.size() && !varies(this);
    return this;
  }

  @Override
  public List<?> evaluate(Context context) throws JaxenException {
    List<?> starts = context.getNodeSet();
    if (isAbsolute && !starts.isEmpty()) {
      starts = List.of(((Node) starts.get(0)).getDocument());
    }
    if (!isShared) {
      return finish(starts, 0, context);
    }
    List<?> tops = walk(starts, 0, turn, context);
    return tops.size() == 1
        ? notes.about((Node) tops.get(0), this, () -> finish(tops, turn, context))
        : finish(tops, turn, context);
  }

  /** Takes the steps from an index on, and gives their nodes in the order of the document. */
  private List<?> finish(List<?> starts, int from, Context context) throws JaxenException {
    int last = Math.max(from, steps.size() - 1);
    List<?> before = walk(starts, from, last, context);
    List<?> nodes = walk(before, last, steps.size(), context);
    if (nodes.size() < 2) {
      return nodes;
    }
    if (before.size() == 1 && (steps.size() == 1 || nodes.get(0) instanceof Element)) {
      return BACKWARD.contains(steps.get(last).getAxis()) ? new Reversed<>(nodes) : nodes;
    }
    // dom4j counts declarations of namespaces as children, but they do not know their place.
    return nodes.stream()
        .map(Node.class::cast)
        .filter(node -> node.supportsParent() || !(node instanceof Namespace))
        .sorted(new DocumentOrder(notes))
        .toList();
  }

  private List<?> walk(List<?> starts, int from, int to, Context context) throws JaxenException {
    Context reached = new Context(context.getContextSupport());
    reached.setNodeSet(starts);
    for (Step step : steps.subList(from, to)) {
      reached.setNodeSet(step.evaluate(reached));
    }
    return reached.getNodeSet();
  }
}
