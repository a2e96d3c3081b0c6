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
 * Has the server write a table to a file on its own machine.
 *
 * @param dumps whether one row is written as it is, without any layout
 * @param enclosesOnlyText whether numbers go without the enclosure
 */
public record MySqlWriteFile(
    MySqlFile file,
    boolean dumps,
    boolean enclosesOnlyText,
    boolean hasPriority,
    String limit,
    IfExists ifExists)
    implements Entry {

  /** As in Kettle, the file is looked for on this machine. */
  public enum IfExists {
    /** The new file gets the time in its name. */
    RENAME,
    SKIP,
    FAIL
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    Path path = file.path(context);
    if (Files.exists(path)) {
      if (ifExists == IfExists.SKIP) {
        return previous.withSuccess(true);
      }
      if (ifExists == IfExists.FAIL) {
        throw new Failure(path + " exists already");
      }
      String time =
          context.conversions().dateMask("_yyyyddMM_hhmmssSSS").print(System.currentTimeMillis());
      path = Path.of(path.toString().replaceFirst("(\\.[^./]{3})?$", time + "$0"));
    }
    try (Database database = Database.open(file.connection(), context)) {
      String columns = file.columnList(context);
      long rows = Settings.wholeNumber(limit, 0, "the limit", context);
      database.execute(
          "SELECT %s%s INTO %s FROM %s%s LOCK IN SHARE MODE"
              .formatted(
                  hasPriority ? "HIGH_PRIORITY " : "",
                  columns.isEmpty() ? "*" : columns,
                  targetOf(path, context),
                  file.tableIn(database),
                  rows > 0 ? " LIMIT " + rows : ""));
    }
    return file.done(previous, path, context);
  }

  private String targetOf(Path path, EntryContext context) {
    if (dumps) {
      return "DUMPFILE " + MySqlFile.literal(path);
    }
    String enclosed = enclosesOnlyText ? "OPTIONALLY ENCLOSED BY" : "ENCLOSED BY";
    return "OUTFILE "
        + MySqlFile.literal(path)
        + clause(
            "FIELDS",
            option("TERMINATED BY", file.separator(), context),
            option(enclosed, file.enclosure(), context))
        + clause("LINES", option("TERMINATED BY", file.lineEnd(), context));
  }
}
