package samovar.db.mongo;

import static java.util.Objects.requireNonNullElse;

import com.mongodb.MongoException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bson.BsonDocument;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.net.Problems;
import samovar.parallel.Cancellation;

/**
 * An open collection, for one thread. The driver cannot end a wait for a reply, so its calls run on
 * a second thread, which is left behind when the run is cancelled.
 */
public final class MongoSession implements AutoCloseable {
  private final Context context;
  private final MongoClient client;
  private final MongoCollection<BsonDocument> collection;
  private final ExecutorService caller =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "mongodb");
            thread.setDaemon(true);
            return thread;
          });

  MongoSession(MongoServer server, String collectionName, Context context) {
    this.context = context;
    String database = context.resolve(server.database());
    String name = context.resolve(collectionName);
    if (database.isEmpty() || name.isEmpty()) {
      throw new Failure("the database or the collection is blank. Name both.");
    }
    try {
      client = MongoClients.create(new ClientSettings(server, context).build());
    } catch (IllegalArgumentException | MongoException e) {
      throw new Failure("the settings for MongoDB are wrong: " + e.getMessage(), e);
    }
    try {
      collection =
          await(
              "connect to " + database,
              () -> {
                client.getDatabase(database).runCommand(BsonDocument.parse("{ping: 1}"));
                return client.getDatabase(database).getCollection(name, BsonDocument.class);
              });
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** A {@link Failure} has the driver's exception as its cause. */
  public <T> T call(String verb, Function<MongoCollection<BsonDocument>, T> work) {
    return await(verb + " " + collection.getNamespace(), () -> work.apply(collection));
  }

  @Override
  public void close() {
    // Closing talks to the server too.
    caller.execute(client::close);
    caller.shutdown();
  }

  private <T> T await(String action, Supplier<T> work) {
    CompletableFuture<T> reply = CompletableFuture.supplyAsync(work, caller);
    try (Cancellation.Registration unused =
        context.cancellation().onCancel(() -> reply.cancel(false))) {
      return reply.join();
    } catch (CancellationException | CompletionException e) {
      context.cancellation().check();
      Throwable cause = requireNonNullElse(e.getCause(), e);
      throw new Failure("cannot " + action + " in MongoDB: " + Problems.describe(cause), cause);
    }
  }
}
