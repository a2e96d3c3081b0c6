package samovar.talend.runtime;

import static java.util.Objects.requireNonNullElse;

import java.text.ParseException;
import java.util.List;
import java.util.regex.Pattern;
import samovar.data.Failure;
import samovar.talend.row.Misfit;

/**
 * Says in words what Java says with an exception. It is for the log alone: what a job can see keeps
 * Talend's text.
 */
final class Causes {
  private record Rewording(Pattern javas, String ours) {
    Rewording(String javas, String ours) {
      this(Pattern.compile(javas), ours);
    }
  }

  private static final List<Rewording> REWORDINGS =
      List.of(
          new Rewording(
              "\\. Details: java.lang.NumberFormatException.*",
              ". It is not a number that the column's type can hold."),
          new Rewording(
              "\\. Details: \\S+ Unparseable date.*",
              ". It does not fit the column's date pattern."),
          new Rewording("\\. Details: [\\w.]+(Exception|Failure): ", ". "),
          new Rewording(
              "For input string: \"(.*)\"( under radix \\d+)?",
              "'$1' is not a number of the type that is needed"),
          new Rewording("Unparseable date: \"(.*)\"", "'$1' does not fit the date pattern"),
          new Rewording(
              "^Cannot .* because the return value of \"(?:[\\w$]+\\.)*([\\w$]+)\\(.*\" is null",
              "the result of $1() is null, where a value is needed"),
          new Rewording(
              "^Cannot .* because \"this\\.([^\"<]+)\" is null",
              "$1 is null, where a value is needed"),
          new Rewording(
              "^Cannot .* because \"<local\\d+>\\.(\\w+)\" is null",
              "$1 is null, where a value is needed"),
          new Rewording(
              "^Cannot .* because \".*\" is null", "a null is used where a value is needed"),
          new Rewording(
              "^class (?:\\w+\\.)*(\\S+) cannot be cast to class (?:\\w+\\.)*(\\S+).*",
              "a value of the type $1 is used as one of the type $2"),
          new Rewording("^/ by zero", "division by zero"));

  private Causes() {}

  /** An exception of any other kind is that of users' own code, and keeps its name. */
  static String of(Throwable problem) {
    for (Throwable note : problem.getSuppressed()) {
      if (note instanceof Misfit) {
        return String.valueOf(note.getMessage());
      }
    }
    if (problem.getClass() == RuntimeException.class
        && problem.getCause() instanceof ParseException cause) {
      return reworded(String.valueOf(cause.getMessage()));
    }
    String message = requireNonNullElse(problem.getMessage(), "");
    String words = reworded(message);
    if (problem instanceof NullPointerException) {
      return wordsForNull(problem, words);
    }
    if (problem instanceof Failure || !words.equals(message)) {
      return words;
    }
    String kind = kindOf(problem);
    return kind.isEmpty() ? problem.toString() : kind + (words.isEmpty() ? "" : ": " + words);
  }

  static String reworded(String message) {
    String words = message;
    for (Rewording rewording : REWORDINGS) {
      words = rewording.javas().matcher(words).replaceFirst(rewording.ours());
    }
    return words;
  }

  /** Whether Java has refused an array for its length, which no amount of memory would allow. */
  static boolean isOversize(Throwable problem) {
    return problem instanceof OutOfMemoryError
        && String.valueOf(problem.getMessage()).matches("Requested array size.*|Required .*");
  }

  private static String wordsForNull(Throwable problem, String words) {
    StackTraceElement[] frames = problem.getStackTrace();
    if (frames.length > 0 && frames[0].getMethodName().equals("compareTo")) {
      return "a value is compared with null";
    }
    // Within a library, Java's text names a variable that the user has never seen.
    boolean isForeign = frames.length > 0 && frames[0].getModuleName() != null;
    return words.isEmpty() || isForeign ? "a null is used where a value is needed" : words;
  }

  private static String kindOf(Throwable problem) {
    if (problem instanceof NumberFormatException) {
      return "a text is not a number of the type that is needed";
    }
    if (problem instanceof ClassCastException) {
      return "a value has the wrong type";
    }
    if (problem instanceof IndexOutOfBoundsException) {
      return "a position is outside its text or list";
    }
    if (problem instanceof ArithmeticException) {
      return "a calculation has no result";
    }
    if (problem instanceof NegativeArraySizeException || isOversize(problem)) {
      return "a text or list cannot have that length";
    }
    return "";
  }
}
