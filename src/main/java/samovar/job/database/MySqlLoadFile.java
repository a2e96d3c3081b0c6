package samovar.job.database;

import static samovar.job.database.MySqlFile.clause;
import static samovar.job.database.MySqlFile.option;

import java.nio.file.Files;
import java.nio.file.Path;
import samovar.data.Failure;
import samovar.db.Database;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.steps.Settings;

/**
 * Runs LOAD DATA.
 *
 * @param isLocal whether the file is sent to the server, rather than found there
 * @param replaces whether a row replaces the one that has its key, rather than being left out
 * @param priority MySQL's keyword, or empty
 */
public record MySqlLoadFile(
    MySqlFile file,
    boolean isLocal,
    boolean replaces,
    String priority,
    String escape,
    String lineStart,
    String skippedLines)
    implements Entry {

  @Override
  public Result execute(Result previous, EntryContext context) {
    Path path = file.path(context);
    if (isLocal && !Files.isReadable(path)) {
      throw new Failure(path + " does not exist, or may not be read");
    }
    try (Database database = Database.open(file.connection(), context)) {
      String columns = file.columnList(context);
      database.execute(
          "LOAD DATA %s%s INFILE %s %s INTO TABLE %s%s%s IGNORE %d LINES%s"
              .formatted(
                  priority,
                  isLocal ? " LOCAL" : "",
                  MySqlFile.literal(path),
                  replaces ? "REPLACE" : "IGNORE",
                  file.tableIn(database),
                  clause(
                      "FIELDS",
                      option("TERMINATED BY", file.separator(), context),
                      option("ENCLOSED BY", file.enclosure(), context),
                      option("ESCAPED BY", escape, context)),
                  clause(
                      "LINES",
                      option("STARTING BY", lineStart, context),
                      option("TERMINATED BY", file.lineEnd(), context)),
                  Math.max(0, Settings.wholeNumber(skippedLines, 0, "the lines to skip", context)),
                  columns.isEmpty() ? "" : " (" + columns + ")"));
    }
    return file.done(previous, path, context);
  }
}
