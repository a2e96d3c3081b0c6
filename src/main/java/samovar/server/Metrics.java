package samovar.server;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** The figures of a server, in the text format of Prometheus. */
final class Metrics {
  private final Map<Status, Long> ended = new EnumMap<>(Status.class);
  private long millis;

  synchronized void count(RunRecord run) {
    ended.merge(run.status(), 1L, Long::sum);
    millis += run.length().toMillis();
  }

  synchronized String text(int running, int waiting) {
    StringBuilder text =
        new StringBuilder(heading("samovar_runs_total", "counter", "Runs that have ended."));
    for (Status status : Status.values()) {
      if (status.hasEnded()) {
        String label = status.name().toLowerCase(Locale.ROOT);
        text.append(
            "samovar_runs_total{status=\""
                + label
                + "\"} "
                + ended.getOrDefault(status, 0L)
                + "\n");
      }
    }
    MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
    text.append(
            metric(
                "samovar_run_seconds_total",
                "counter",
                "The time that those runs took.",
                (double) millis / 1000))
        .append(metric("samovar_runs_running", "gauge", "Runs that are going on.", running))
        .append(metric("samovar_runs_waiting", "gauge", "Runs that wait for their turn.", waiting))
        .append(
            metric(
                "samovar_heap_used_bytes",
                "gauge",
                "The heap in use, with its garbage.",
                heap.getUsed()))
        .append(metric("samovar_heap_max_bytes", "gauge", "The limit of the heap.", heap.getMax()))
        .append(
            metric(
                "process_threads",
                "gauge",
                "Live threads.",
                ManagementFactory.getThreadMXBean().getThreadCount()));
    if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix) {
      text.append(
          metric(
              "process_open_fds",
              "gauge",
              "Open file descriptors.",
              unix.getOpenFileDescriptorCount()));
    }
    return text.toString();
  }

  private static String metric(String name, String type, String help, Number value) {
    return heading(name, type, help) + name + " " + value + "\n";
  }

  private static String heading(String name, String type, String help) {
    return "# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n";
  }
}
