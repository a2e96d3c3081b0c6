package samovar.db;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;

/**
 * Statements that a user wrote, without their comments.
 *
 * @param countsReads whether the rows of a SELECT are read and counted
 */
public record SqlScript(List<String> statements, boolean countsReads) {
  private static final Pattern TOKEN =
      tokens(
          """
          (?<!\\w)[eE]'(?:[^'\\\\]++|\\\\.|'')*+'
          | '[^']*+'
          | "[^"]*+"
          """);

  private static final Pattern TOKEN_WITH_ESCAPES =
      tokens(
          """
          '(?:[^'\\\\]++|\\\\.)*+'
          | "(?:[^"\\\\]++|\\\\.)*+"
          | `[^`]*+`
          """);

  /** The rows that a script touched, by the first word of each statement. */
  public enum Count {
    UPDATE,
    INSERT,
    DELETE,
    SELECT
  }

  /** Cuts the text at its semicolons, unless it is to be sent as one statement. */
  public static SqlScript of(String text, boolean oneStatement, Dialect dialect) {
    Pattern tokens = dialect.escapesWithBackslashes() ? TOKEN_WITH_ESCAPES : TOKEN;
    return new SqlScript(parse(tokens.matcher(text), !oneStatement), !oneStatement);
  }

  /** Gives each statement the one row of {@code parameters}, and stops at the first failure. */
  public Map<Count, Long> run(Database database, Batch parameters) {
    Map<Count, Long> counts = new EnumMap<>(Count.class);
    for (String text : statements) {
      Count kind = kindOf(text);
      try (Sql sql = database.prepare(text, parameters.schema())) {
        long touched;
        if (kind == Count.SELECT && countsReads) {
          try (Rows rows = sql.query(parameters, 0, Sql.ALL_ROWS)) {
            touched = rows.skipAll();
          }
        } else {
          touched = sql.execute(parameters, 0);
        }
        if (kind != null) {
          counts.merge(kind, touched, Long::sum);
        }
      }
    }
    return counts;
  }

  private static @Nullable Count kindOf(String statement) {
    for (Count kind : Count.values()) {
      if (statement.regionMatches(true, 0, kind.name(), 0, kind.name().length())) {
        return kind;
      }
    }
    return null;
  }

  /** A semicolon, and all within which one ends no statement. A hint is no comment. */
  private static Pattern tokens(String quoted) {
    return Pattern.compile(
        """
        (?<end>;)
        | (?<comment> --[^\\r\\n]*+ | /\\*(?!\\+).*?\\*/ )
        | /\\*.*?\\*/
        | (?<![\\w$])(?<tag>\\$\\w*\\$).*?\\k<tag>
        | %s
        """
            .formatted(quoted),
        Pattern.COMMENTS | Pattern.DOTALL);
  }

  private static List<String> parse(Matcher token, boolean cuts) {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    while (token.find()) {
      boolean ends = cuts && token.group("end") != null;
      token.appendReplacement(statement, ends || token.group("comment") != null ? " " : "$0");
      if (ends) {
        statements.add(statement.toString());
        statement.setLength(0);
      }
    }
    statements.add(token.appendTail(statement).toString());
    return statements.stream().map(String::strip).filter(sql -> !sql.isEmpty()).toList();
  }
}
