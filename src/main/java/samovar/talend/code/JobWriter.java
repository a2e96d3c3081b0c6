package samovar.talend.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import samovar.model.Refusals;
import samovar.talend.graph.Java;
import samovar.talend.graph.JobGraph;
import samovar.talend.graph.JvmArguments;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.runtime.GeneratedJob;
import samovar.talend.runtime.JobRun;

/** Writes the class of a whole job: its subjobs, the order of those, and their error triggers. */
public final class JobWriter {
  private static final String TEMPLATE =
      """
      import java.io.*;
      import java.math.BigDecimal;
      import java.text.ParseException;
      import java.text.SimpleDateFormat;
      import java.util.Comparator;
      import java.util.Date;
      import java.util.List;
      import routines.*;
      import routines.system.*;
      %1$s
      public final class %2$s extends %3$s {
        private final %4$s $job;
        private final ContextProperties context;
        public %2$s(%4$s run) {
          super(run);
          $job = run;
          context = new ContextProperties(run);
          contextStr = %5$s;
        }
        protected ContextProperties jobContext() { return context; }
        %6$s
      }
      """;

  private final JobGraph graph;
  private final Refusals refusals;
  private final ContextWriter context;
  private final Map<Node, Component> components = new LinkedHashMap<>();
  private final Members members = new Members();

  /** Throws {@link Unsupported} for all components that {@code types} refuses. */
  public JobWriter(JobGraph graph, Function<Node, Component> types, Refusals refusals) {
    this.graph = graph;
    this.refusals = refusals;
    context = new ContextWriter(graph.contexts());
    refusals.attempt("the job's settings", this::refuseSettings);
    for (Node node : graph.nodes()) {
      refusals.attempt(node.name(), () -> components.put(node, types.apply(node)));
    }
    refusals.throwIfAny();
  }

  public List<String> variableNames() {
    return context.variableNames();
  }

  public String write(String className) {
    List<Node> starts = graph.nodes().stream().map(JobGraph::startOf).distinct().toList();
    StringJoiner body = new StringJoiner("\n");
    for (Node start : starts) {
      body.add(new SubjobWriter(graph, components, members, refusals).write(start));
    }
    String methods = body.toString();
    body.add(runSubjobs())
        .add(onError())
        .add(catches())
        .add(Java.of("protected boolean buffersRows() { return %s; }", has("tBufferOutput")))
        .add(deliver())
        .add(reportLinks())
        .add(members.toJava(methods));
    refusals.attempt("the context", () -> body.add(context.write(methods)));
    refusals.throwIfAny();
    return Java.of(
        TEMPLATE,
        imports(),
        className,
        GeneratedJob.class,
        JobRun.class,
        Java.quote(graph.defaultContext()),
        body);
  }

  private String imports() {
    return graph.nodes().stream()
        .filter(node -> node.isSet("IMPORT"))
        .map(node -> node.statements("IMPORT"))
        .collect(Collectors.joining("\n"));
  }

  private String runSubjobs() {
    List<Node> roots = graph.nodes().stream().filter(this::startsByItself).toList();
    StringJoiner java = new StringJoiner("\n", "protected void runSubjobs() {\n", "\n}");
    Settings settings = graph.settings();
    if (settings.isOn("IMPLICIT_TCONTEXTLOAD")) {
      refusals.attempt("the job's settings", () -> java.add(ContextLoading.implicit(settings)));
    }
    ofType(roots, "tPrejob"::equals).forEach(root -> java.add(attempt(root) + ";"));
    java.add("$job.events().began(\"\");");
    List<Node> ordinary =
        ofType(roots, type -> !type.equals("tPrejob") && !type.equals("tPostjob"));
    if (settings.isOn("MULTI_THREAD_EXECATION")) {
      List<String> threads =
          ordinary.stream()
              .map(root -> "() -> $job.survive(this::" + SubjobWriter.methodOf(root) + ")")
              .toList();
      java.add(Java.of("$job.inParallel(%s);", threads));
    } else {
      ordinary.forEach(root -> java.add(attempt(root) + ";"));
    }
    ofType(roots, "tPostjob"::equals).forEach(root -> java.add(attempt(root) + ";"));
    return java.toString();
  }

  private void refuseSettings() {
    Settings settings = graph.settings();
    settings.refuse("HEADER_ENABLED", "code in a job's header or footer");
    settings.refuse("FOOTER_ENABLED", "code in a job's header or footer");
    if (settings.isOn("JOB_RUN_VM_ARGUMENTS_OPTION")) {
      JvmArguments.refuseMissingProperties(settings.text("JOB_RUN_VM_ARGUMENTS"));
    }
    if (has("tFlowMeterCatcher")) {
      graph.nodes().stream()
          .flatMap(node -> node.outputs().stream())
          .forEach(link -> link.refuse("MONITOR_CONNECTION", "monitoring a link"));
    }
  }

  private boolean has(String component) {
    return graph.nodes().stream().anyMatch(node -> node.component().equals(component));
  }

  private boolean startsByItself(Node node) {
    return JobGraph.startOf(node).equals(node)
        && catchesOf(node).isEmpty()
        && graph.lookupsFedBy(node).isEmpty()
        && graph.subjobOf(node).stream()
            .flatMap(member -> member.inputs().stream())
            .noneMatch(link -> link.kind().isTrigger());
  }

  private List<String> catchesOf(Node node) {
    return requireNonNull(components.get(node)).catches();
  }

  private static List<Node> ofType(List<Node> nodes, Predicate<String> type) {
    return nodes.stream().filter(node -> type.test(node.component())).toList();
  }

  private static String attempt(Node node) {
    return "$job.attempt(this::" + SubjobWriter.methodOf(node) + ")";
  }

  private String onError() {
    StringJoiner java =
        new StringJoiner("\n", "protected void onError(String component) {\n", "\n}");
    for (Node node : graph.nodes()) {
      List<Link> triggers = new ArrayList<>(node.outputs(Link.Kind.COMPONENT_ERROR));
      triggers.addAll(answerableFor(node).outputs(Link.Kind.SUBJOB_ERROR));
      for (Link trigger : triggers) {
        java.add(Java.of("if (component.equals(\"%s\")) %s;", node, attempt(trigger.target())));
      }
    }
    return java.toString();
  }

  /** The start of a node's subjob or, for a lookup, of the subjob that uses it. */
  private Node answerableFor(Node node) {
    Node start = JobGraph.startOf(node);
    List<Link> lookups = graph.lookupsFedBy(start);
    return lookups.isEmpty() ? start : answerableFor(lookups.get(0).target());
  }

  private String reportLinks() {
    StringJoiner java = new StringJoiner("\n", "protected void reportLinks() {\n", "\n}");
    for (Node node : graph.nodes()) {
      for (Link link : node.outputs()) {
        if (link.kind().carriesRows()) {
          members.add("private long " + SubjobWriter.counterOf(link) + ";");
          java.add(
              Java.of(
                  "$job.carried(\"%s\", \"%s\", %s);",
                  node, link.target(), SubjobWriter.counterOf(link)));
        }
      }
    }
    return java.toString();
  }

  private String catches() {
    StringJoiner java =
        new StringJoiner(" || ", "protected boolean catches(String kind) { return ", "; }")
            .add("false");
    components.values().stream()
        .flatMap(component -> component.catches().stream())
        .forEach(kind -> java.add("kind.equals(" + Java.quote(kind) + ")"));
    return java.toString();
  }

  private String deliver() {
    StringJoiner java = new StringJoiner("\n", "protected void deliver(String kind) {\n", "\n}");
    for (Node node : graph.nodes()) {
      for (String kind : catchesOf(node)) {
        java.add(
            Java.of("if (kind.equals(%s)) %s();", Java.quote(kind), SubjobWriter.methodOf(node)));
      }
    }
    return java.toString();
  }
}
