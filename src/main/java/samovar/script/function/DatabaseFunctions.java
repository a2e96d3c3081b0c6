package samovar.script.function;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.db.ConnectionSettings;
import samovar.db.Database;
import samovar.model.StepContext;
import samovar.script.api.JavaValues;

/** The function that queries a database. Each connection stays open until the step ends. */
final class DatabaseFunctions {
  private final StepContext context;
  private final Map<String, ConnectionSettings> connections;
  private final IdentityHashMap<ConnectionSettings, Database> opened = new IdentityHashMap<>();

  DatabaseFunctions(StepContext context, Map<String, ConnectionSettings> connections) {
    this.context = context;
    this.connections = connections;
  }

  void addTo(Library library) {
    library.add("fireToDB", 2, 2, given -> query(database(given.text(0)), given.text(1)));
  }

  private Database database(String name) {
    ConnectionSettings settings = connections.get(name);
    if (settings == null) {
      throw new Failure(
          "there is no connection " + BadValue.quote(name) + " whose name the script spells out");
    }
    return opened.computeIfAbsent(settings, wanted -> context.own(Database.open(wanted, context)));
  }

  private static Object[][] query(Database database, String text) {
    Batch all = database.readAll(text);
    return IntStream.range(0, all.size())
        .mapToObj(row -> JavaValues.row(all, row))
        .toArray(Object[][]::new);
  }
}
