package samovar.talend.code;

import java.util.Map;
import samovar.talend.graph.Java;
import samovar.talend.graph.Settings;
import samovar.talend.runtime.database.ContextTable;
import samovar.talend.runtime.database.Vendor;
import samovar.talend.runtime.flow.ContextLoader;

/** The Java for a job's implicit context load, and what tContextLoad shares with it. */
public final class ContextLoading {
  private static final Map<String, String> SILENCERS =
      Map.of("Error", "DISABLE_ERROR", "Warning", "DISABLE_WARNINGS", "Info", "DISABLE_INFO");

  private ContextLoading() {}

  /** Java for a {@link ContextLoader}. */
  public static String loader(Settings settings, String component) {
    return Java.create(
        ContextLoader.class, "$job", Java.quote(component), settings.isOn("PRINT_OPERATIONS"));
  }

  /** Statements that tell of the keys and variables that a loader could not pair. */
  public static String reports(Settings settings, String loader) {
    return report(settings, "LOAD_NEW_VARIABLE", loader + ".reportUnknown")
        + report(settings, "NOT_LOAD_OLD_VARIABLE", loader + ".reportUnset");
  }

  static String implicit(Settings job) {
    return Java.of(
        "var $loader = %s; %s; %s",
        loader(job, "Implicit_Context_Context"),
        job.isOn("FROM_DATABASE_FLAG_IMPLICIT_CONTEXT") ? fromTable(job) : fromFile(job),
        reports(job, "$loader"));
  }

  private static String report(Settings settings, String setting, String method) {
    String level = settings.text(setting);
    return SILENCERS.containsKey(level) && !settings.isOn(SILENCERS.get(level), true)
        ? Java.of("%s(\"%s\", %s);", method, level, settings.isOn("DIEONERROR"))
        : "";
  }

  private static String fromFile(Settings job) {
    return Java.of(
        "$loader.loadFile(%s, %s, %s)",
        job.string("IMPLICIT_TCONTEXTLOAD_FILE"),
        job.java("FIELDSEPARATOR", "\";\""),
        Java.quote(
            job.isOn("OVERRIDE_ENCODING_FLAG")
                ? job.text("OVERRIDE_ENCODING_IN_EXTRA").replace("\"", "")
                : ""));
  }

  private static String fromTable(Settings job) {
    Vendor vendor = Vendor.named(job.text("DB_TYPE_IMPLICIT_CONTEXT").replaceAll("^t|Input$", ""));
    return Java.call(
        ContextTable.class,
        "load",
        "$job",
        new AccountWriter(vendor, job, "_IMPLICIT_CONTEXT").write(),
        job.string("DBTABLE_IMPLICIT_CONTEXT"),
        job.string("QUERY_CONDITION_IMPLICIT_CONTEXT"),
        "$loader");
  }
}
