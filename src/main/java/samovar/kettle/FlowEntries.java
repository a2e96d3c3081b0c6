package samovar.kettle;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import samovar.files.CalledFile;
import samovar.job.entries.AbortEntry;
import samovar.job.entries.Call;
import samovar.job.entries.DummyEntry;
import samovar.job.entries.JobEntry;
import samovar.job.entries.LogFile;
import samovar.job.entries.Repeat;
import samovar.job.entries.Schedule;
import samovar.job.entries.Shell;
import samovar.job.entries.Start;
import samovar.job.entries.Success;
import samovar.job.entries.TransformationEntry;
import samovar.job.entries.WaitFor;
import samovar.model.Entry;
import samovar.model.Log;
import samovar.model.Unsupported;

/** Translates the job entries that start, end, call and wait. */
final class FlowEntries {
  static final Map<String, EntryTranslator> TYPES =
      Map.of(
          "SPECIAL",
          (entry, file) -> entry.flag("start") ? new Start(schedule(entry)) : new DummyEntry(),
          "ABORT",
          (entry, file) -> new AbortEntry(entry.text("message")),
          "SUCCESS",
          (entry, file) -> new Success(),
          "TRANS",
          FlowEntries::transformation,
          "JOB",
          (entry, file) ->
              new JobEntry(call(entry, "jobname", ".kjb"), entry.flag("params_from_previous")),
          "Repeat",
          FlowEntries::repeat,
          "EndRepeat",
          (entry, file) -> new Repeat.End(),
          "SHELL",
          FlowEntries::shell,
          "DELAY",
          FlowEntries::waitFor);

  private FlowEntries() {}

  private static Schedule schedule(Tag start) {
    LocalTime time =
        LocalTime.MIDNIGHT
            .plusHours(start.integer("hour", 0))
            .plusMinutes(start.integer("minutes", 0));
    return switch (start.integer("schedulerType", 0)) {
      case 1 ->
          new Schedule.After(
              Duration.ofMinutes(start.integer("intervalMinutes", 0))
                  .plusSeconds(start.integer("intervalSeconds", 0)));
      case 2 -> new Schedule.Daily(time);
      case 3 -> new Schedule.Weekly(DayOfWeek.SUNDAY.plus(start.integer("weekDay", 0)), time);
      case 4 -> new Schedule.Monthly(Math.max(1, start.integer("dayOfMonth", 1)), time);
      default -> Schedule.AT_ONCE;
    };
  }

  private static Entry transformation(Tag entry, KettleFile file) {
    return new TransformationEntry(
        call(entry, "transname", ".ktr"), entry.flag("clear_rows"), entry.flag("clear_files"));
  }

  private static Entry repeat(Tag entry, KettleFile file) {
    LogFile logFile =
        new LogFile(
            entry.text("logfile_base"),
            (entry.flag("logfile_add_date") ? "_yyyyMMdd" : "")
                + (entry.flag("logfile_add_time") ? "_HHmmss" : ""),
            entry.text("logfile_extension"),
            Log.Level.BASIC,
            entry.flag("logfile_appended"),
            true);
    return new Repeat(
        new CalledFile.ByPath(entry.text("filename")),
        entry.map(
            "parameters/parameter",
            tag -> new Call.Assignment(tag.text("name"), tag.text("value"), "")),
        entry.text("variable_name"),
        entry.text("variable_value"),
        entry.text("delay"),
        entry.flag("keep_values"),
        entry.flag("logfile_enabled") ? logFile : null,
        entry.flag("logfile_add_repetition"));
  }

  private static Entry shell(Tag entry, KettleFile file) {
    boolean inline = entry.flag("insertScript");
    return new Shell(
        entry.text(inline ? "script" : "filename"),
        inline,
        entry.text("work_directory"),
        arguments(entry),
        entry.flag("exec_per_row"),
        entry.flag("arg_from_previous"),
        entry.flag("set_logfile") ? logFile(entry) : null);
  }

  private static Entry waitFor(Tag entry, KettleFile file) {
    TimeUnit unit =
        switch (entry.integer("scaletime", 0)) {
          case 0 -> TimeUnit.SECONDS;
          case 1 -> TimeUnit.MINUTES;
          default -> TimeUnit.HOURS;
        };
    return new WaitFor(entry.text("maximumTimeout"), unit);
  }

  private static Call call(Tag entry, String nameTag, String extension) {
    refuseRemoteExecution(entry);
    List<Call.Assignment> parameters = new ArrayList<>();
    for (Tag tag : entry.all("parameters/parameter")) {
      if (!tag.text("name").isEmpty()) {
        parameters.add(
            new Call.Assignment(tag.text("name"), tag.text("value"), tag.text("stream_name")));
      }
    }
    return new Call(
        CommonTags.calledFile(entry, "directory", nameTag, extension),
        List.copyOf(parameters),
        entry.flag("parameters/pass_all_parameters", true),
        arguments(entry),
        entry.flag("exec_per_row"),
        entry.flag("arg_from_previous"),
        entry.flag("set_logfile") ? logFile(entry) : null);
  }

  private static void refuseRemoteExecution(Tag entry) {
    String configuration = entry.text("run_configuration");
    if (configuration.isEmpty()) {
      if (entry.flag("cluster") || !entry.text("slave_server_name").isEmpty()) {
        throw new Unsupported("running on a slave server or a cluster");
      }
    } else if (!configuration.equalsIgnoreCase("Pentaho local")) {
      throw new Unsupported("a run configuration other than Pentaho local");
    }
  }

  private static List<String> arguments(Tag entry) {
    return IntStream.iterate(0, i -> i + 1)
        .mapToObj(i -> entry.text("argument" + i))
        .takeWhile(argument -> !argument.isEmpty())
        .toList();
  }

  private static LogFile logFile(Tag entry) {
    return new LogFile(
        entry.text("logfile"),
        (entry.flag("add_date") ? "_yyyyMMdd" : "") + (entry.flag("add_time") ? "_HHmmss" : ""),
        entry.text("logext"),
        entry.choice("loglevel", Log.Level.BASIC),
        entry.flag("set_append_logfile"),
        entry.flag("create_parent_folder"));
  }
}
