package samovar.script;

import samovar.data.Failure;

/**
 * A formula, a script or a piece of Java that a user wrote, for the errors that point into it.
 *
 * @param title such as "the class Processor"
 */
public record UserSource(String title, String text) {
  private static final int LONGEST_QUOTE = 200;

  /** The problem at an index of the text. */
  public String describe(int index, String problem) {
    String before = text.substring(0, index);
    int line = (int) before.chars().filter(unit -> unit == '\n').count() + 1;
    return describe(line, index - before.lastIndexOf('\n'), problem);
  }

  /** The line and the column count from 1, and are less where they are not known. */
  public String describe(int line, int column, String problem) {
    if (line < 1) {
      return title + " failed: " + problem;
    }
    String whole = text.lines().skip(line - 1).findFirst().orElse("");
    int from = Math.min(whole.length(), Math.max(0, column - LONGEST_QUOTE * 3 / 4));
    String quoted = whole.substring(from, Math.min(whole.length(), from + LONGEST_QUOTE));
    String place = "line " + line + (column > 0 ? ", column " + column : "");
    return title + " failed at " + place + ": " + problem + "\n    " + quoted.strip();
  }

  public Failure failure(int index, String problem) {
    return new Failure(describe(index, problem));
  }
}
