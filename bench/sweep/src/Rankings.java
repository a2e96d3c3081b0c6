import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Prints what was measured. The order is by processor time, which a busy machine disturbs less. */
final class Rankings {
  static final String YARDSTICK = "copy";

  private static final int SHOWN_BY_GROWTH = 20;

  private Rankings() {}

  static void printRuns(Measured entry) {
    System.out.printf("%-34s", entry.name());
    for (Measured.Run run : entry.runs()) {
      Timing timing = run.timing();
      System.out.printf(" %,10d: %5.2f s, %5.2f CPU", run.rows(), timing.wall(), timing.cpu());
    }
    System.out.println();
  }

  static void print(List<Measured> entries) {
    entries.stream()
        .filter(entry -> entry.name().equals(YARDSTICK))
        .findAny()
        .ifPresent(copy -> printByRow(entries, copy.microsForRow(Timing::cpu)));
    printByGrowth(entries);
  }

  static void printList(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      System.out.printf("%n%s%n", title);
      lines.forEach(line -> System.out.println("  " + line));
    }
  }

  private static void printByRow(List<Measured> entries, double microsOfCopy) {
    System.out.printf(
        "%n%-34s %10s %7s %7s %10s %10s %9s%n",
        "By time a row", "rows", "wall s", "CPU s", "wall us", "CPU us", "x copy");
    entries.stream()
        .filter(entry -> entry.largest().rows() > 1)
        .sorted(worstFirst(entry -> entry.microsForRow(Timing::cpu)))
        .forEach(
            entry ->
                System.out.printf(
                    "%s %10.2f %10.2f %9.1f  %s%n",
                    largestRun(entry),
                    entry.microsForRow(Timing::wall),
                    entry.microsForRow(Timing::cpu),
                    entry.microsForRow(Timing::cpu) / microsOfCopy,
                    entry.why()));
  }

  /** By either clock, since only the wall shows a database that does too much. */
  private static void printByGrowth(List<Measured> entries) {
    System.out.printf(
        "%n%-34s %10s %7s %7s %10s %10s%n",
        "By growth at ten times the size", "rows", "wall s", "CPU s", "x wall", "x CPU");
    entries.stream()
        .filter(Measured::hasTenfoldRun)
        .sorted(worstFirst(each -> Math.max(each.growth(Timing::cpu), each.growth(Timing::wall))))
        .limit(SHOWN_BY_GROWTH)
        .forEach(
            entry ->
                System.out.printf(
                    "%s %10.1f %10.1f%n",
                    largestRun(entry), entry.growth(Timing::wall), entry.growth(Timing::cpu)));
  }

  private static String largestRun(Measured entry) {
    Measured.Run run = entry.largest();
    return "%-34s %,10d %7.2f %7.2f"
        .formatted(entry.name(), run.rows(), run.timing().wall(), run.timing().cpu());
  }

  private static Comparator<Measured> worstFirst(ToDoubleFunction<Measured> figure) {
    return Comparator.comparingDouble(figure).reversed();
  }
}
