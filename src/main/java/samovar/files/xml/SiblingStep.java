package samovar.files.xml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dom4j.Element;
import org.dom4j.Node;
import org.jaxen.Context;
import org.jaxen.ContextSupport;
import org.jaxen.JaxenException;
import org.jaxen.expr.DefaultNameStep;
import org.jaxen.expr.EqualityExpr;
import org.jaxen.expr.Expr;
import org.jaxen.expr.LocationPath;
import org.jaxen.expr.LogicalExpr;
import org.jaxen.expr.NumberExpr;
import org.jaxen.expr.Predicate;
import org.jaxen.expr.PredicateSet;
import org.jaxen.expr.RelationalExpr;
import org.jaxen.expr.iter.IterableAxis;
import org.jaxen.saxpath.Axis;

/**
 * A step such as {@code preceding-sibling::title[1]}, which lists the siblings once for a parent.
 * Jaxen's own lists them for each row, and so takes quadratic time.
 */
@SuppressWarnings("serial") // Paths are never serialized.
final class SiblingStep extends DefaultNameStep {
  private final TreeNotes notes;

  /** How many of the first predicates ask the same of a node, whatever the row. */
  private int fixedTests;

  SiblingStep(IterableAxis axis, String prefix, String name, TreeNotes notes) {
    super(axis, prefix, name, new PredicateSet());
    this.notes = notes;
  }

  /** Jaxen calls it when all is parsed. */
  @Override
  public void simplify() {
    super.simplify();
    while (fixedTests < getPredicates().size() && isFixed(expressionOf(fixedTests))) {
      fixedTests++;
    }
  }

  @Override
  public List<?> evaluate(Context context) throws JaxenException {
    List<?> starts = context.getNodeSet();
    if (starts.size() != 1
        || !(starts.get(0) instanceof Element start)
        || start.getParent() == null) {
      return super.evaluate(context);
    }
    ContextSupport support = context.getContextSupport();
    List<Node> side = sideOf(start, support);
    List<?> rest = getPredicates().subList(fixedTests, getPredicates().size());
    if (!rest.isEmpty() && expressionOf(fixedTests) instanceof NumberExpr position) {
      side = side.subList(0, Math.min(side.size(), position.getNumber().intValue()));
    }
    return passing(side, rest, support);
  }

  /** The siblings on the axis that pass the fixed tests, with the nearest first. */
  private List<Node> sideOf(Element start, ContextSupport support) throws JaxenException {
    Element parent = start.getParent();
    List<Node> kin = notes.about(parent, this, () -> kinUnder(parent, support));
    int found =
        Collections.binarySearch(kin, start, new DocumentOrder(notes).amongChildren(parent));
    int before = found < 0 ? -found - 1 : found;
    return getAxis() == Axis.FOLLOWING_SIBLING
        ? kin.subList(found < 0 ? before : before + 1, kin.size())
        : new Reversed<>(kin.subList(0, before));
  }

  private List<Node> kinUnder(Element parent, ContextSupport support) throws JaxenException {
    List<?> tests = getPredicates().subList(0, fixedTests);
    List<Node> kin = new ArrayList<>();
    for (Element child : parent.elements()) {
      if (matches(child, support) && !passing(List.of(child), tests, support).isEmpty()) {
        kin.add(child);
      }
    }
    return kin;
  }

  private List<?> passing(List<?> nodes, List<?> predicates, ContextSupport support)
      throws JaxenException {
    List<?> left = nodes;
    for (Object predicate : predicates) {
      left = getPredicateSet().applyPredicate((Predicate) predicate, left, support);
    }
    return left;
  }

  private Expr expressionOf(int predicate) {
    return ((Predicate) getPredicates().get(predicate)).getExpr();
  }

  /** Whether a predicate is surely no position, and asks for neither one nor a variable. */
  private static boolean isFixed(Expr test) {
    boolean isTruth =
        test instanceof EqualityExpr
            || test instanceof RelationalExpr
            || test instanceof LogicalExpr
            || test instanceof LocationPath;
    String text = test.getText();
    return isTruth && !text.contains("position(") && !text.contains("last(") && !Route.varies(test);
  }
}
