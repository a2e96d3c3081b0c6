package samovar.files.xml;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.dom4j.Element;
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
 * A step such as {@code preceding-sibling::title[1]}, which stops at the sibling that it asks for.
 * Jaxen's own lists them all first, and so takes quadratic time over the rows of one parent.
 */
@SuppressWarnings("serial") // Paths are never serialized.
final class SiblingStep extends DefaultNameStep {
  /** The places of the elements under the parent that was last seen. */
  private IdentityHashMap<Element, Integer> places = new IdentityHashMap<>();

  SiblingStep(IterableAxis axis, String prefix, String name) {
    super(axis, prefix, name, new PredicateSet());
  }

  @Override
  public List<?> evaluate(Context context) throws JaxenException {
    List<?> predicates = getPredicates();
    int tests = 0;
    while (tests < predicates.size() && looksAtNodeAlone(expressionOf(tests))) {
      tests++;
    }
    List<?> starts = context.getNodeSet();
    if (tests == predicates.size()
        || !(expressionOf(tests) instanceof NumberExpr position)
        || starts.size() != 1
        || !(starts.get(0) instanceof Element start)
        || start.getParent() == null) {
      return super.evaluate(context);
    }
    ContextSupport support = context.getContextSupport();
    int count = position.getNumber().intValue();
    List<Element> found = nearest(count, start, predicates.subList(0, tests), support);
    return passing(found, predicates.subList(tests, predicates.size()), support);
  }

  private List<Element> nearest(int count, Element from, List<?> tests, ContextSupport support)
      throws JaxenException {
    Element parent = from.getParent();
    int direction = getAxis() == Axis.FOLLOWING_SIBLING ? 1 : -1;
    List<Element> found = new ArrayList<>();
    for (int at = placeOf(from) + direction;
        at >= 0 && at < parent.nodeCount() && found.size() < count;
        at += direction) {
      if (parent.node(at) instanceof Element sibling
          && matches(sibling, support)
          && !passing(List.of(sibling), tests, support).isEmpty()) {
        found.add(sibling);
      }
    }
    return found;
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

  private int placeOf(Element element) {
    Element parent = element.getParent();
    int place = places.getOrDefault(element, parent.nodeCount());
    if (place < parent.nodeCount() && element.equals(parent.node(place))) {
      return place;
    }
    places = new IdentityHashMap<>();
    for (int at = 0; at < parent.nodeCount(); at++) {
      if (parent.node(at) instanceof Element child) {
        places.put(child, at);
      }
    }
    return parent.indexOf(element);
  }

  /** Whether a predicate is surely no position, and asks for none. */
  private static boolean looksAtNodeAlone(Expr test) {
    boolean isTruth =
        test instanceof EqualityExpr
            || test instanceof RelationalExpr
            || test instanceof LogicalExpr
            || test instanceof LocationPath;
    String text = test.getText();
    return isTruth
        && !text.contains("position(")
        && !text.contains("last(")
        && !text.contains("evaluate(");
  }
}
