package samovar.job.entries;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import samovar.data.Failure;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.db.Sql;
import samovar.db.SqlScript;
import samovar.files.FileNames;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;

/**
 * Runs a script. Each statement commits, so those before a failing one stay.
 *
 * @param source the script or, with {@code fromFile}, the name of its file
 */
public record SqlEntry(
    ConnectionSettings connection,
    String source,
    boolean fromFile,
    boolean replacesVariables,
    boolean oneStatement)
    implements Entry {
  @Override
  public Result execute(Result previous, EntryContext context) {
    String written =
        fromFile ? read(FileNames.toPath(context.resolve(source), context.run())) : source;
    if (!fromFile && written.isEmpty()) {
      return previous;
    }
    String text = replacesVariables ? context.resolve(written) : written;
    SqlScript script = SqlScript.of(text, oneStatement, connection.dialect());
    try (Database database = Database.open(connection, context)) {
      script.run(database, Sql.NO_PARAMETERS);
    }
    return previous.withSuccess(true);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file, Charset.defaultCharset());
    } catch (IOException e) {
      throw Failure.cannot("read " + file + " as " + Charset.defaultCharset(), e);
    }
  }
}
