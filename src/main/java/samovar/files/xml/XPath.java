package samovar.files.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.xml.XMLConstants;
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

/**
 * An expression of XPath 1.0, evaluated by Jaxen as in Kettle. It keeps {@link TreeNotes}. For one
 * thread.
 */
public final class XPath {
  /** No node is in it, so a prefix that a document does not declare matches nothing. */
  private static final String NO_SUCH_NAMESPACE = " ";

  private final String source;
  private final Expr expression;
  private final ContextSupport support;
  private final Function<String, @Nullable String> namespaces;
  private final TreeNotes notes;

  /** The namespaces that the notes were taken with, by their prefixes. */
  private final Map<String, String> resolved = new HashMap<>();

  private @Nullable Node current;

  /** {@code namespaces} resolves the prefixes that are not declared at the node where it starts. */
  XPath(
      String source,
      boolean matchesDefaultNamespace,
      Function<String, @Nullable String> namespaces,
      UnaryOperator<String> variables,
      TreeNotes notes) {
    this.source = source;
    this.namespaces = namespaces;
    this.notes = notes;
    expression = parse(source, new Parts(matchesDefaultNamespace, notes));
    XPathFunctionContext functions = new XPathFunctionContext();
    functions.registerFunction(
        null,
        "document",
        (context, arguments) -> {
          throw new FunctionCallException("document() is not supported");
        });
    support =
        new ContextSupport(
            prefix -> resolved.computeIfAbsent(prefix, this::resolve),
            functions,
            (uri, prefix, name) -> variables.apply(name),
            DocumentNavigator.getInstance());
  }

  /** One without prefixes or variables, for trees that do not change. */
  public static XPath of(String source) {
    return new XPath(source, false, prefix -> null, name -> "", new TreeNotes());
  }

  static String textOf(Object value) {
    return StringFunction.evaluate(value, DocumentNavigator.getInstance());
  }

  /** Declarations come first among an element's children. dom4j would look through all of those. */
  static @Nullable String namespaceAt(Element element, String prefix) {
    for (Element scope = element; scope != null; scope = scope.getParent()) {
      if (prefix.equals(scope.getNamespacePrefix())) {
        return scope.getNamespaceURI();
      }
      for (int i = 0; i < scope.nodeCount() && scope.node(i) instanceof Namespace declared; i++) {
        if (prefix.equals(declared.getPrefix())) {
          return declared.getURI();
        }
      }
    }
    return prefix.equals(XMLConstants.XML_NS_PREFIX) ? XMLConstants.XML_NS_URI : null;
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
    List<?> nodes = nodes(from);
    return nodes.isEmpty() ? null : (Node) nodes.get(0);
  }

  /** In the order of the document. */
  public List<Node> all(Node from) {
    return nodes(from).stream().map(Node.class::cast).toList();
  }

  private List<?> nodes(Node from) {
    if (!(evaluate(from) instanceof List<?> nodes)) {
      throw new Failure("the XPath " + BadValue.quote(source) + " gives a value, not nodes");
    }
    return nodes;
  }

  private Object evaluate(Node from) {
    boolean isNewTree =
        current != null && !Objects.equals(current.getDocument(), from.getDocument());
    current = from;
    boolean hasNewNamespaces =
        resolved.entrySet().removeIf(known -> !known.getValue().equals(resolve(known.getKey())));
    if (isNewTree || hasNewNamespaces) {
      notes.forget();
    }
    Context context = new Context(support);
    context.setNodeSet(List.of(from));
    try {
      return expression.evaluate(context);
    } catch (JaxenException e) {
      throw new Failure(
          "cannot evaluate the XPath " + BadValue.quote(source) + ": " + e.getMessage(), e);
    }
  }

  private String resolve(String prefix) {
    Node node = requireNonNull(current);
    Element scope =
        node instanceof org.dom4j.Document document
            ? document.getRootElement()
            : node instanceof Element element ? element : node.getParent();
    String uri = scope == null ? null : namespaceAt(scope, prefix);
    return uri != null ? uri : requireNonNullElse(namespaces.apply(prefix), NO_SUCH_NAMESPACE);
  }

  private static Expr parse(String source, Parts parts) {
    JaxenHandler handler = new JaxenHandler();
    handler.setXPathFactory(parts);
    XPathReader reader = new XPathReader();
    reader.setXPathHandler(handler);
    try {
      reader.parse(source);
    } catch (SAXPathException e) {
      throw new Failure(BadValue.quote(source) + " is not an XPath: " + e.getMessage(), e);
    }
    return handler.getXPathExpr().getRootExpr();
  }

  /** Gives Jaxen's parser paths and steps that take notes, in place of its own. */
  private static final class Parts extends DefaultXPathFactory {
    /** Whether the step {@code a} is taken for {@code *[name()='a']}. */
    private final boolean namesAsWritten;

    private final TreeNotes notes;

    Parts(boolean namesAsWritten, TreeNotes notes) {
      this.namesAsWritten = namesAsWritten;
      this.notes = notes;
    }

    @Override
    public LocationPath createAbsoluteLocationPath() {
      return new Route(true, notes);
    }

    @Override
    public LocationPath createRelativeLocationPath() {
      return new Route(false, notes);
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
          ? new SiblingStep(getIterableAxis(axis), prefix, name, notes)
          : super.createNameStep(axis, prefix, name);
    }
  }
}
