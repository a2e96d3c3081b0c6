package samovar.talend.component;

import java.util.List;
import samovar.talend.code.Code;
import samovar.talend.graph.Java;
import samovar.talend.graph.JobGraph;
import samovar.talend.graph.JvmArguments;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.graph.Struct;
import samovar.talend.runtime.ChildCall;
import samovar.talend.runtime.JobName;

/** tRunJob. What the child has buffered are this node's rows. */
public final class RunJob extends Reading {
  RunJob(Node node) {
    super(node);
    if (isIndependent() && node.isOn("USE_CUSTOM_JVM_SETTING")) {
      node.table("JVM_ARGUMENTS")
          .forEach(row -> JvmArguments.refuseMissingProperties(row.text("ARGUMENT")));
    }
  }

  /** Those whose names are known before the job runs. */
  public static List<JobName> calledBy(JobGraph graph) {
    return graph.nodes().stream()
        .filter(node -> node.component().equals("tRunJob") && !node.isOn("USE_DYNAMIC_JOB"))
        .map(RunJob::savedName)
        .toList();
  }

  @Override
  public void main(Code code) {
    code.add("var call_# = new %s($job, \"#\");", ChildCall.class);
    if (node.isOn("TRANSMIT_WHOLE_CONTEXT")) {
      code.add("call_#.passWholeContext();");
    }
    for (Settings parameter : node.table("CONTEXTPARAMS")) {
      code.add(
          "call_#.pass(%s, %s);",
          Java.quote(parameter.text("PARAM_NAME_COLUMN")),
          parameter.java("PARAM_VALUE_COLUMN", "null"));
    }
    if (isIndependent() || !node.isOn("TRANSMIT_ORIGINAL_CONTEXT", true)) {
      code.add("call_#.turnIntoText();");
    }
    if (node.isOn("PRINT_PARAMETER")) {
      code.add("call_#.print();");
    }
    boolean dynamic = node.isOn("USE_DYNAMIC_JOB");
    JobName saved = savedName(node);
    code.add(
        "call_#.%s(%s, %s, %s);",
        isIndependent() ? "runIndependently" : "run",
        Java.create(
            JobName.class,
            dynamic ? node.string("CONTEXT_JOB") : Java.quote(saved.name()),
            Java.quote(dynamic ? "" : saved.id()),
            Java.quote(saved.version())),
        contextName(dynamic),
        node.isOn("DIE_ON_CHILD_ERROR", true));
    boolean wantsRows = !isIndependent() && !node.flows("FLOW").isEmpty();
    if (wantsRows
        && !code.out().columns().isEmpty()
        && (!code.hasInput() || node.isOn("PROPAGATE_CHILD_RESULT"))) {
      read(code);
    } else {
      code.passOn();
    }
  }

  @Override
  String input(Struct row, Code code) {
    return code.expand("call_#.rows(%s, %s)", TextSettings.parser(node, row), !code.hasInput());
  }

  @Override
  void complete(Struct row, Code code) {
    if (code.hasInput()) {
      code.add("if (!call_#.hasBuffer()) {");
      code.copy(code.in().compatibleWith(row), row);
      code.add("}");
    }
  }

  @Override
  boolean diesOnError() {
    return true;
  }

  private boolean isIndependent() {
    return node.isOn("USE_INDEPENDENT_PROCESS") || node.isOn("USE_DYNAMIC_JOB");
  }

  private static JobName savedName(Node node) {
    return new JobName(
        node.text("PROCESS"),
        node.text("PROCESS:PROCESS_TYPE_PROCESS"),
        node.text("PROCESS:PROCESS_TYPE_VERSION").replace("Latest", ""));
  }

  private String contextName(boolean dynamic) {
    if (node.isOn("USE_DYNAMIC_CONTEXT")) {
      return node.string("DYNAMIC_CONTEXT");
    }
    return Java.quote(node.text(dynamic ? "CONTEXT_NAME" : "PROCESS:PROCESS_TYPE_CONTEXT"));
  }
}
