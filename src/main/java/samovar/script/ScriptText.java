package samovar.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.Name;

/**
 * Finds the place of an error in a script. At run time Rhino knows only the line, so the column is
 * that of the name which the message speaks of, or else that of the statement.
 */
final class ScriptText {
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n|[\n\r\u2028\u2029]");

  /** The ways in which Rhino and the functions name a variable, property or function. */
  private static final Pattern SUBJECT =
      Pattern.compile(
          "(?:^\\w+Error: \"|(?:method|property|function) \"?|^(?!\\w+Error:))"
              + "([\\p{L}\\p{N}_$]+)");

  /** Both count from 1. */
  record Place(int line, int column) {}

  private final String source;
  private final int[] lineStarts;
  private final List<Name> names = new ArrayList<>();

  ScriptText(String source) {
    this.source = source;
    IntStream later = LINE_BREAK.matcher(source).results().mapToInt(MatchResult::end);
    lineStarts = IntStream.concat(IntStream.of(0), later).toArray();
    Syntax.visit(source, node -> !(node instanceof Name name) || names.add(name));
  }

  Place within(AstNode node, String message) {
    int start = node.getAbsolutePosition();
    return find(start, start + node.getLength(), message);
  }

  Place inLine(int line, String message) {
    if (line < 1 || line > lineStarts.length) {
      return new Place(line, 1);
    }
    String text = line(line);
    int start = lineStarts[line - 1];
    return find(
        start + text.length() - text.stripLeading().length(), start + text.length(), message);
  }

  private String line(int line) {
    int end = line < lineStarts.length ? lineStarts[line] : source.length();
    return source.substring(lineStarts[line - 1], end).stripTrailing();
  }

  private Place find(int from, int to, String message) {
    Matcher subject = SUBJECT.matcher(message);
    String wanted = subject.find() ? subject.group(1) : "";
    int[] found =
        names.stream()
            .filter(name -> name.getIdentifier().equals(wanted))
            .mapToInt(Name::getAbsolutePosition)
            .filter(at -> at >= from && at < to)
            .toArray();
    int at = found.length == 1 ? found[0] : from;
    int index = Arrays.binarySearch(lineStarts, at);
    int line = index >= 0 ? index : -index - 2;
    return new Place(line + 1, at - lineStarts[line] + 1);
  }
}
