package samovar.files.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dom4j.Branch;
import org.dom4j.Element;
import org.dom4j.Namespace;
import org.dom4j.Node;
import org.jaxen.Context;
import org.jaxen.ContextSupport;
import org.jaxen.FunctionCallException;
import org.jaxen.JaxenException;
import org.jaxen.JaxenHandler;
import org.jaxen.XPathFunctionContext;
import org.jaxen.dom4j.DocumentNavigator;
import org.jaxen.expr.DefaultXPathFactory;
import org.jaxen.expr.Expr;
import org.jaxen.expr.LocationPath;
import org.jaxen.expr.Step;
import org.jaxen.function.StringFunction;
import org.jaxen.saxpath.Axis;
import org.jaxen.saxpath.Operator;
import org.jaxen.saxpath.SAXPathException;
import org.jaxen.saxpath.base.XPathReader;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;

/** An expression of XPath 1.0, evaluated by Jaxen as in Kettle. For one thread. */
public final class XPath {
  /** No node is in it, so a prefix that a document does not declare matches nothing. */
  private static final String NO_SUCH_NAMESPACE = " ";

  private final String source;
  private final Expr expression;
  private final ContextSupport support;
  private @Nullable Node current;

  /** {@code namespaces} resolves the prefixes that are not declared at the node where it starts. */
  XPath(
      String source,
      boolean matchesDefaultNamespace,
      Function<String, @Nullable String> namespaces,
      UnaryOperator<String> variables) {
    this.source = source;
    expression = parse(source, matchesDefaultNamespace);
    XPathFunctionContext functions = new XPathFunctionContext();
    functions.registerFunction(
        null,
        "document",
        (context, arguments) -> {
          throw new FunctionCallException("document() is not supported");
        });
    support =
        new ContextSupport(
            prefix -> resolve(prefix, namespaces),
            functions,
            (uri, prefix, name) -> variables.apply(name),
            DocumentNavigator.getInstance());
  }

  /** One without prefixes or variables. */
  public static XPath of(String source) {
    return new XPath(source, false, prefix -> null, name -> "");
  }

  static String textOf(Object value) {
    return StringFunction.evaluate(value, DocumentNavigator.getInstance());
  }

  static @Nullable String namespaceAt(Element element, String prefix) {
    Namespace namespace = element.getNamespaceForPrefix(prefix);
    return namespace == null ? null : namespace.getURI();
  }

  /** See {@link Reach}. */
  int reach() {
    return Reach.of(expression);
  }

  /** Null if it selects nodes, and there are none. */
  public @Nullable String text(Node from) {
    Object value = evaluate(from);
    return value instanceof List<?> nodes && nodes.isEmpty() ? null : textOf(value);
  }

  @Nullable Node first(Node from) {
    List<Node> nodes = all(from);
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  public List<Node> all(Node from) {
    return asNodes(evaluate(from));
  }

  /** What it selects in a document, in order. Jaxen's own sorting is quadratic in siblings. */
  public List<Node> nodes(org.dom4j.Document document) {
    if (!(expression instanceof LocationPath path)) {
      return asNodes(evaluate(document));
    }
    Context context = contextAt(document);
    try {
      for (Object step : path.getSteps()) {
        context.setNodeSet(((Step) step).evaluate(context));
      }
    } catch (JaxenException e) {
      throw cannotEvaluate(e);
    }
    List<Node> found = asNodes(context.getNodeSet());
    if (found.size() < 2 || found.get(0) instanceof Namespace) {
      return found;
    }
    Set<Node> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
    wanted.addAll(found);
    List<Node> ordered = new ArrayList<>();
    collect(document, wanted, ordered);
    return ordered;
  }

  private static void collect(Node node, Set<Node> wanted, List<Node> ordered) {
    if (wanted.contains(node)) {
      ordered.add(node);
    }
    if (node instanceof Element element) {
      for (int i = 0; i < element.attributeCount(); i++) {
        collect(element.attribute(i), wanted, ordered);
      }
    }
    if (node instanceof Branch branch) {
      for (int i = 0; i < branch.nodeCount(); i++) {
        collect(branch.node(i), wanted, ordered);
      }
    }
  }

  private Object evaluate(Node from) {
    try {
      return expression.evaluate(contextAt(from));
    } catch (JaxenException e) {
      throw cannotEvaluate(e);
    }
  }

  private Context contextAt(Node node) {
    current = node;
    Context context = new Context(support);
    context.setNodeSet(List.of(node));
    return context;
  }

  private String resolve(String prefix, Function<String, @Nullable String> elsewhere) {
    Node node = requireNonNull(current);
    Element scope =
        node instanceof org.dom4j.Document document
            ? document.getRootElement()
            : node instanceof Element element ? element : node.getParent();
    String uri = scope == null ? null : namespaceAt(scope, prefix);
    return uri != null ? uri : requireNonNullElse(elsewhere.apply(prefix), NO_SUCH_NAMESPACE);
  }

  private List<Node> asNodes(Object value) {
    if (!(value instanceof List<?> nodes)) {
      throw new Failure("the XPath " + BadValue.quote(source) + " gives a value, not nodes");
    }
    return nodes.stream().map(Node.class::cast).toList();
  }

  private Failure cannotEvaluate(JaxenException cause) {
    return new Failure(
        "cannot evaluate the XPath " + BadValue.quote(source) + ": " + cause.getMessage(), cause);
  }

  private static Expr parse(String source, boolean matchesDefaultNamespace) {
    JaxenHandler handler = new JaxenHandler();
    handler.setXPathFactory(new Steps(matchesDefaultNamespace));
    XPathReader reader = new XPathReader();
    reader.setXPathHandler(handler);
    try {
      reader.parse(source);
    } catch (SAXPathException e) {
      throw new Failure(BadValue.quote(source) + " is not an XPath: " + e.getMessage(), e);
    }
    return handler.getXPathExpr().getRootExpr();
  }

  private static final class Steps extends DefaultXPathFactory {
    /** Whether the step {@code a} is taken for {@code *[name()='a']}. */
    private final boolean namesAsWritten;

    Steps(boolean namesAsWritten) {
      this.namesAsWritten = namesAsWritten;
    }

    @Override
    public Step createNameStep(int axis, String prefix, String name) throws JaxenException {
      if (!namesAsWritten || !prefix.isEmpty() || name.equals("*") || axis == Axis.ATTRIBUTE) {
        return nameStep(axis, prefix, name);
      }
      Step step = nameStep(axis, "", "*");
      step.addPredicate(
          createPredicate(
              createEqualityExpr(
                  createFunctionCallExpr("", "name"), createLiteralExpr(name), Operator.EQUALS)));
      return step;
    }

    private Step nameStep(int axis, String prefix, String name) throws JaxenException {
      return axis == Axis.FOLLOWING_SIBLING || axis == Axis.PRECEDING_SIBLING
          ? new SiblingStep(getIterableAxis(axis), prefix, name)
          : super.createNameStep(axis, prefix, name);
    }
  }
}
