package samovar.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import samovar.model.Log;

/** The end of the log of one run. Safe for several threads. */
final class RunLog {
  private static final int MOST_CHARACTERS = 1 << 20;
  private static final int LONGEST_LINE = 1 << 14;

  /** The lines from the one with the number {@code first} on. The numbers start at 0. */
  record Excerpt(long first, List<String> lines) {
    static final Excerpt EMPTY = new Excerpt(0, List.of());

    long end() {
      return first + lines.size();
    }

    Excerpt from(long number) {
      long start = Math.max(first, Math.min(number, end()));
      return new Excerpt(start, lines.subList((int) (start - first), lines.size()));
    }

    String text() {
      return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
    }
  }

  private final int mostLines;
  private final Deque<String> lines = new ArrayDeque<>();
  private long dropped;
  private int characters;
  private String firstError = "";

  RunLog(int mostLines) {
    this.mostLines = mostLines;
  }

  synchronized void add(Log.Line line) {
    if (line.severity() == Log.Severity.ERROR && firstError.isEmpty()) {
      firstError = shortened(line.message());
    }
    line.text().lines().map(RunLog::shortened).forEach(this::add);
  }

  synchronized String firstError() {
    return firstError;
  }

  synchronized Excerpt excerpt() {
    return new Excerpt(dropped, List.copyOf(lines));
  }

  private void add(String line) {
    lines.addLast(line);
    characters += line.length();
    while (lines.size() > mostLines || characters > MOST_CHARACTERS) {
      characters -= lines.removeFirst().length();
      dropped++;
    }
  }

  private static String shortened(String line) {
    return line.length() <= LONGEST_LINE ? line : line.substring(0, LONGEST_LINE) + "…";
  }
}
