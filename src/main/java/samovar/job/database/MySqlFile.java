package samovar.job.database;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import samovar.data.Failure;
import samovar.db.Catalog;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.files.FileNames;
import samovar.model.Context;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * A table of MySQL, and a file that MySQL itself reads or writes. Texts may hold variables, and
 * those of the layout MySQL's escapes, such as {@code \t}. An empty one leaves MySQL's default.
 *
 * @param columns with commas between them; empty for all
 */
public record MySqlFile(
    ConnectionSettings connection,
    String schema,
    String table,
    String columns,
    String name,
    String separator,
    String enclosure,
    String lineEnd,
    boolean addsToResult) {

  Path path(Context context) {
    if (context.resolve(name).isBlank()) {
      throw new Failure("the file's name is blank");
    }
    return FileNames.toPath(context.resolve(name), context.run());
  }

  String tableIn(Database database) {
    return new Catalog(database).table(schema, table);
  }

  String columnList(Context context) {
    return Stream.of(context.resolve(columns).split(",", -1))
        .filter(column -> !column.isBlank())
        .map(column -> "`" + column.strip().replace("`", "``") + "`")
        .collect(Collectors.joining(", "));
  }

  Result done(Result previous, Path path, EntryContext context) {
    Result result = previous.withSuccess(true);
    return addsToResult ? result.plusFiles(List.of(context.resultFile(path))) : result;
  }

  static String literal(Path path) {
    return literal(path.toString().replace('\\', '/'));
  }

  /** The keywords and the text, or nothing if there is no text. */
  static String option(String keywords, String text, Context context) {
    return text.isEmpty() ? "" : " " + keywords + " " + literal(context.resolve(text));
  }

  /** The keyword and the options, or nothing if there are none. */
  static String clause(String keyword, String... options) {
    String all = String.join("", options);
    return all.isEmpty() ? "" : " " + keyword + all;
  }

  /** A backslash that escapes nothing is itself. */
  private static String literal(String text) {
    return "'" + text.replaceAll("(\\\\[^'])|(\\\\)", "$1$2$2").replace("'", "''") + "'";
  }
}
