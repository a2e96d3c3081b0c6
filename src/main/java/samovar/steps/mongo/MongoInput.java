package samovar.steps.mongo;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoCursor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.db.mongo.MongoServer;
import samovar.db.mongo.MongoSession;
import samovar.files.FileSelection;
import samovar.model.Counters;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.steps.Source;

/**
 * Reads the documents that a query or a pipeline gives. Texts may hold variables.
 *
 * @param projection which parts of each document the server sends; not for a pipeline
 * @param forEachRow whether it runs for each row of the input, whose fields go on
 */
public record MongoInput(
    MongoServer server,
    String collection,
    String query,
    String projection,
    boolean isPipeline,
    boolean mayUseDisk,
    boolean forEachRow,
    List<Part> parts)
    implements Step {
  private static final String EACH = "[*]";

  /** Paths start at {@code $}. One array, marked {@code [*]}, may give a row for each item. */
  public record Part(Field field, String path) {}

  @Override
  public void prepare(StepContext context) {
    server.sessionOf(collection, context);
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema passed = forEachRow ? inputs.get(Operator.MAIN) : Schema.EMPTY;
    Reading reading = new Reading(passed.plus(parts.stream().map(Part::field).toList()), context);
    return forEachRow
        ? reading
        : new Source(
            reading.schema(), out -> reading.accept(Operator.MAIN, FileSelection.NO_FIELDS, out));
  }

  private record Reader(Field field, DocumentPath path, boolean isInItem) {
    @Nullable Object read(BsonDocument document, @Nullable BsonValue item) {
      BsonValue value = path.find(isInItem ? item : document);
      return value == null || value.isNull() ? null : Bson.valueFor(field, value);
    }
  }

  private final class Reading implements Operator {
    private final StepContext context;
    private final BatchBuilder rows;
    private final List<Reader> readers = new ArrayList<>();
    private @Nullable DocumentPath array;

    Reading(Schema output, StepContext context) {
      this.context = context;
      rows = new BatchBuilder(output);
      for (Part part : parts) {
        String path = context.variables().resolveNames(part.path()).replaceFirst("^\\$", "");
        int each = path.indexOf(EACH);
        if (each >= 0) {
          DocumentPath own = DocumentPath.of(path.substring(0, each));
          if (each != path.lastIndexOf(EACH) || (array != null && !array.equals(own))) {
            throw new Failure("only one array can be expanded, and " + part.path() + " adds one");
          }
          array = own;
          path = path.substring(each + EACH.length());
        }
        readers.add(new Reader(part.field(), DocumentPath.of(path), each >= 0));
      }
    }

    @Override
    public Schema schema() {
      return rows.schema();
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      MongoSession session = server.sessionOf(collection, context);
      for (int row = 0; row < batch.size(); row++) {
        String filter = filled(query, batch, row);
        String fields = filled(projection, batch, row);
        MongoCursor<BsonDocument> cursor = session.call("query", all -> open(all, filter, fields));
        List<BsonDocument> documents;
        do {
          documents = session.call("read", all -> next(cursor));
          for (BsonDocument document : documents) {
            add(document, batch, row, out);
          }
          context.counters().add(Counters.Kind.INPUT, documents.size());
        } while (!documents.isEmpty());
      }
      out.emit(rows.build());
    }

    private String filled(String setting, Batch batch, int row) {
      String text = context.resolve(setting);
      return forEachRow ? new QueryText(text, context).fill(batch, row) : text;
    }

    private MongoCursor<BsonDocument> open(
        MongoCollection<BsonDocument> all, String filter, String fields) {
      if (!isPipeline) {
        return all.find(Bson.parseDocument(filter))
            .projection(Bson.parseDocument(fields))
            .batchSize(context.batchRows())
            .cursor();
      }
      BsonArray stages = Bson.parseAll(filter.strip().replaceFirst("(?s)^\\[(.*)]$", "$1"));
      if (stages.isEmpty()) {
        throw new Failure("the pipeline is empty");
      }
      return all.aggregate(stages.stream().map(Bson::documentOf).toList())
          .allowDiskUse(mayUseDisk)
          .batchSize(context.batchRows())
          .cursor();
    }

    /** As much as the server has sent at once. A cursor that ends closes itself. */
    private static List<BsonDocument> next(MongoCursor<BsonDocument> cursor) {
      List<BsonDocument> documents = new ArrayList<>();
      while ((documents.isEmpty() || cursor.available() > 0) && cursor.hasNext()) {
        documents.add(cursor.next());
      }
      return documents;
    }

    /** An empty array gives no row, and a missing one gives one. */
    private void add(BsonDocument document, Batch passed, int row, Output out) {
      List<@Nullable BsonValue> items =
          array != null && array.find(document) instanceof BsonArray found
              ? new ArrayList<>(found)
              : Collections.singletonList(null);
      for (BsonValue item : items) {
        rows.copyRow(passed, row, readers.stream().map(one -> one.read(document, item)).toArray());
        if (rows.isFull(context.batchRows())) {
          out.emit(rows.build());
        }
      }
    }
  }
}
