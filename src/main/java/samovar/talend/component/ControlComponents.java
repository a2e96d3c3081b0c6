package samovar.talend.component;

import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.model.Unsupported;
import samovar.talend.code.Code;
import samovar.talend.code.Component;
import samovar.talend.graph.Java;
import samovar.talend.graph.Link;
import samovar.talend.graph.Node;
import samovar.talend.graph.Settings;
import samovar.talend.runtime.SystemProperties;

/** The components that steer a job, or run users' code and commands. */
final class ControlComponents {
  private ControlComponents() {}

  static @Nullable Component of(Node node) {
    return switch (node.component()) {
      case "tJava", "tJavaRow", "tJavaFlex" -> new UsersJava(node);
      case "tPrejob", "tPostjob", "tLibraryLoad" -> new Action(node, code -> {});
      case "tLoop", "tForeach" -> new Loop(node);
      case "tFlowToIterate" -> new FlowToIterate(node);
      case "tIterateToFlow" -> new IterateToFlow(node);
      case "tRunJob" -> new RunJob(node);
      case "tParallelize" -> new Action(node, code -> parallelize(node, code));
      case "tContextLoad" -> new ContextLoad(node);
      case "tContextDump" -> new ContextDump(node);
      case "tSetGlobalVar" -> new Action(node, code -> setGlobals(node, code));
      case "tSetEnv" -> new Action(node, code -> setProperties(node, code));
      case "tSleep" -> new Action(node, code -> sleep(node, code));
      case "tSystem" -> new SystemCommand(node);
      default -> null;
    };
  }

  private static void parallelize(Node node, Code code) {
    if (node.text("WAIT_FOR").equals("First") && !node.outputs(Link.Kind.SYNCHRONIZE).isEmpty()) {
      throw new Unsupported("waiting for only the first subjob");
    }
    List<Link> branches = node.outputs(Link.Kind.PARALLELIZE);
    String template = node.isOn("DIE_ON_ERROR") ? "%s" : "() -> $job.survive(%s)";
    code.add(
        "$job.inParallel(%s);",
        branches.stream().map(link -> Java.of(template, code.subjobOf(link.target()))).toList());
    node.outputs(Link.Kind.SYNCHRONIZE).forEach(link -> code.run(link.target()));
  }

  private static void setGlobals(Node node, Code code) {
    node.table("VARIABLES")
        .forEach(
            entry ->
                code.add(
                    "globalMap.put(%s, %s);", entry.string("KEY"), entry.java("VALUE", "null")));
  }

  private static void setProperties(Node node, Code code) {
    for (Settings entry : node.table("PARAMS")) {
      code.add(
          "%s.of($job).%s(%s, %s);",
          SystemProperties.class,
          entry.isOn("APPEND") ? "append" : "set",
          entry.required("NAME"),
          entry.required("VALUE"));
    }
  }

  private static void sleep(Node node, Code code) {
    code.add("$job.context().cancellation().sleep((long) (1000.0 * %s));", node.number("PAUSE", 0));
  }
}
