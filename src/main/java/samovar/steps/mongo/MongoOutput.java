package samovar.steps.mongo;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.UpdateManyModel;
import com.mongodb.client.model.UpdateOneModel;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.model.WriteModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.db.mongo.MongoServer;
import samovar.db.mongo.MongoSession;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.OnceForCopies;
import samovar.steps.Settings;
import samovar.steps.mongo.Placement.When;

/**
 * Writes a document for each row, in order, and passes on the rows that MongoDB took.
 *
 * @param changesAll whether an update changes all documents that match, rather than the first
 * @param truncates whether the collection is emptied before the first row
 * @param batchSize the most rows in one request; may hold variables
 * @param indexes made or dropped at the end
 */
public record MongoOutput(
    MongoServer server,
    String collection,
    List<Placement> placements,
    Mode mode,
    boolean upserts,
    boolean changesAll,
    boolean truncates,
    String batchSize,
    List<Index> indexes)
    implements Step {

  /** What a row does to the collection. */
  public enum Mode {
    INSERT,
    REPLACE,
    MODIFY
  }

  /** The keys are written as {@code name:1,age:-1}. */
  public record Index(String keys, boolean drops, boolean unique, boolean sparse) {}

  @Override
  public void check(StepContext context) {
    if (placements.isEmpty()) {
      throw new Failure("no field has a place in the document. List at least one.");
    }
    if (mode != Mode.INSERT && placements.stream().noneMatch(Placement::isKey)) {
      throw new Failure("an update needs a field to match by. Mark one.");
    }
    if (mode == Mode.MODIFY
        && placements.stream().allMatch(one -> one.isKey() || one.operator().isEmpty())) {
      throw new Failure("no field has a modifier operation. Give one.");
    }
    if (mode == Mode.REPLACE && changesAll) {
      throw new Failure("MongoDB replaces only one document at a time. Use a modifier update.");
    }
  }

  @Override
  public void prepare(StepContext context) {
    check(context);
    server.sessionOf(collection, context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Writing(inputs.get(Operator.MAIN), context);
  }

  private record Write(int row, WriteModel<BsonDocument> model) {}

  private final class Writing implements Operator {
    private final Schema schema;
    private final StepContext context;
    private final RowDocuments documents;
    private final int mostWrites;
    private final boolean looksFirst =
        mode == Mode.MODIFY && placements.stream().anyMatch(one -> one.when() != When.ALWAYS);
    private final List<Write> pending = new ArrayList<>();
    private final BitSet rejected = new BitSet();

    Writing(Schema input, StepContext context) {
      this.schema = input;
      this.context = context;
      documents = new RowDocuments(placements, mode == Mode.MODIFY, input, context);
      // What a look finds depends on the rows before.
      mostWrites = looksFirst ? 1 : Settings.integer(batchSize, 1000, "the batch size", context);
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (truncates) {
        Runnable empty = () -> session().call("empty", all -> all.deleteMany(new BsonDocument()));
        OnceForCopies.run(context, empty);
      }
      rejected.clear();
      for (int row = 0; row < batch.size(); row++) {
        WriteModel<BsonDocument> model =
            mode == Mode.INSERT ? insertFor(batch, row) : updateFor(batch, row);
        if (model != null) {
          pending.add(new Write(row, model));
        }
        if (pending.size() >= mostWrites || row == batch.size() - 1) {
          flush(batch, out);
        }
      }
      out.emit(batch.filter(row -> !rejected.get(row)));
    }

    @Override
    public void finish(Output out) {
      indexes.forEach(this::apply);
    }

    /** When Kettle retries an insert, it overwrites the document that has the same id. */
    private @Nullable WriteModel<BsonDocument> insertFor(Batch batch, int row) {
      BsonDocument document = documents.whole(batch, row);
      if (document == null) {
        return null;
      }
      if (!document.containsKey("_id") || server.writes().retries() == 0) {
        return new InsertOneModel<>(document);
      }
      BsonDocument id = new BsonDocument("_id", new BsonDocument("$eq", document.get("_id")));
      return new ReplaceOneModel<>(id, document, new ReplaceOptions().upsert(true));
    }

    private @Nullable WriteModel<BsonDocument> updateFor(Batch batch, int row) {
      BsonDocument filter = documents.filter(batch, row);
      if (filter == null) {
        return null;
      }
      if (mode == Mode.REPLACE) {
        BsonDocument document = documents.whole(batch, row);
        return document == null
            ? null
            : new ReplaceOneModel<>(filter, document, new ReplaceOptions().upsert(upserts));
      }
      BsonDocument update = documents.update(batch, row, looksFirst ? skippedFor(filter) : null);
      if (update == null) {
        return null;
      }
      UpdateOptions options = new UpdateOptions().upsert(upserts);
      return changesAll
          ? new UpdateManyModel<>(filter, update, options)
          : new UpdateOneModel<>(filter, update, options);
    }

    private When skippedFor(BsonDocument filter) {
      boolean exists = session().call("query", all -> all.find(filter).first() != null);
      return exists ? When.INSERT : When.UPDATE;
    }

    /** The server stops at the first write that it refuses, so the rest is sent again. */
    private void flush(Batch batch, Output out) {
      for (int waits = 0; !pending.isEmpty(); ) {
        List<WriteModel<BsonDocument>> models = pending.stream().map(Write::model).toList();
        try {
          session().call("write to", all -> all.bulkWrite(models));
          context.counters().add(Counters.Kind.OUTPUT, pending.size());
          pending.clear();
        } catch (Failure problem) {
          if (problem.getCause() instanceof MongoBulkWriteException refusal
              && !refusal.getWriteErrors().isEmpty()) {
            reject(refusal.getWriteErrors().get(0), batch, out);
          } else if (mayRetry(problem) && waits++ < server.writes().retries()) {
            context.log().warn(problem.getMessage() + " Trying again.");
            context.cancellation().sleep(server.writes().retrySeconds() * 1000L);
          } else {
            throw problem;
          }
        }
      }
    }

    /** Only while no server is found is it certain that nothing was written. */
    private boolean mayRetry(Failure problem) {
      return problem.getCause() instanceof MongoTimeoutException;
    }

    private void reject(BulkWriteError error, Batch batch, Output out) {
      int row = pending.get(error.getIndex()).row;
      pending.subList(0, error.getIndex() + 1).clear();
      context.counters().add(Counters.Kind.OUTPUT, error.getIndex());
      rejected.set(row);
      Failure cause = new Failure("MongoDB refuses the row: " + error.getMessage());
      out.reject(batch, row, Rejection.of(cause, "MongoDbOutput"));
    }

    private void apply(Index index) {
      BsonDocument keys = new BsonDocument();
      for (String key : index.keys().split(",", -1)) {
        String[] parts = key.split(":", -1);
        int direction =
            parts.length == 1 ? 1 : Settings.integer(parts[1], 1, "the index's direction", context);
        keys.put(parts[0].strip(), new BsonInt32(direction));
      }
      IndexOptions options = new IndexOptions().unique(index.unique()).sparse(index.sparse());
      if (!index.drops()) {
        session().call("index", all -> all.createIndex(keys, options));
      } else if (!truncates && context.copy() == 0) {
        session()
            .call(
                "drop an index of",
                all -> {
                  all.dropIndex(keys);
                  return true;
                });
      }
    }

    private MongoSession session() {
      return server.sessionOf(collection, context);
    }
  }
}
