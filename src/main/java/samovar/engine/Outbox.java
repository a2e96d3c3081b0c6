package samovar.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.Counters;
import samovar.model.Observer;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.Transformation;

/** The outputs of one step copy: its ports, its error hop and its row tap. */
final class Outbox implements Output {
  /** Unwinds a source when its transformation stops safely. */
  static final class SourceStopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    SourceStopped() {
      super(null, null, false, false);
    }
  }

  private final CopyContext context;
  private final List<String> targets;
  private final List<Port> ports = new ArrayList<>();
  private final Map<Channel, String> consumers = new LinkedHashMap<>();
  private final Rejects rejects;
  private @Nullable Consumer<Batch> tap;
  private @Nullable Channel listener;
  private volatile boolean sourceStopped;

  /** The schema that the operator last used, and the same with the origin of its new fields. */
  private @Nullable Schema given;

  private Schema stamped = Schema.EMPTY;

  Outbox(Transformation.Node node, CopyContext context) {
    this.context = context;
    targets = node.step().targets();
    ports.add(new Port(node.distributes()));
    targets.forEach(target -> ports.add(new Port(true)));
    rejects = new Rejects(node.errorHop(), context);
  }

  Port port(int port) {
    return ports.get(port);
  }

  Rejects rejects() {
    return rejects;
  }

  void noteHop(String consumer, Channel channel) {
    consumers.put(channel, consumer);
  }

  void reportHops(Observer observer) {
    consumers.forEach(
        (channel, consumer) ->
            observer.carried(
                context.transformation().file(),
                new Transformation.Hop(context.stepName(), consumer),
                channel.rowsSent()));
  }

  void setTap(@Nullable Consumer<Batch> tap) {
    this.tap = tap;
  }

  /** Gives a channel all rows, whichever port they take. */
  void copyTo(Channel listener) {
    this.listener = listener;
  }

  /** Removes the rows that were sent and not yet taken. Only where all steps share a thread. */
  void takeBack() {
    ports.forEach(Port::takeBack);
  }

  /** Announces the schemas that an operator knows before any row. */
  void announce(Operator operator) {
    for (int port = 0; port < ports.size(); port++) {
      Schema schema = operator.schema(port);
      if (schema != null) {
        announce(port, schema);
      }
    }
  }

  /** For any thread. */
  void stopSource() {
    sourceStopped = true;
  }

  @Override
  public void announce(Schema schema) {
    Schema announced = stamp(schema);
    ports.forEach(port -> port.announce(announced));
  }

  @Override
  public void announce(int port, Schema schema) {
    ports.get(port).announce(stamp(schema));
  }

  @Override
  public void emit(Batch batch) {
    announceUnlessDone(batch);
    emit(Operator.MAIN, batch);
  }

  @Override
  public void emit(int port, Batch batch) {
    if (isWorthSending(batch)) {
      if (tap != null) {
        tap.accept(batch);
      }
      send(port, batch);
    }
  }

  @Override
  public void route(Batch batch, int[] rowPorts) {
    if (!isWorthSending(batch)) {
      return;
    }
    if (tap != null) {
      tap.accept(batch.filter(row -> rowPorts[row] != DROP));
    }
    announceUnlessDone(batch);
    int[] counts = new int[ports.size() + 1];
    for (int row = 0; row < batch.size(); row++) {
      counts[rowPorts[row] - DROP]++;
    }
    int[][] rows = new int[counts.length][];
    Arrays.setAll(rows, i -> new int[counts[i]]);
    Arrays.fill(counts, 0);
    for (int row = 0; row < batch.size(); row++) {
      int i = rowPorts[row] - DROP;
      rows[i][counts[i]++] = row;
    }
    for (int port = 0; port < ports.size(); port++) {
      int[] chosen = rows[port - DROP];
      if (chosen.length > 0) {
        send(port, chosen.length == batch.size() ? batch : batch.select(chosen, chosen.length));
      }
    }
  }

  @Override
  public void reject(Batch batch, int row, Rejection why) {
    rejects.add(batch, row, why);
  }

  void end() {
    ports.forEach(Port::end);
    rejects.port().end();
  }

  private boolean isWorthSending(Batch batch) {
    context.cancellation().check();
    if (sourceStopped) {
      throw new SourceStopped();
    }
    return batch.size() > 0;
  }

  private void send(int port, Batch batch) {
    if (port != Operator.MAIN && !ports.get(port).isConnected()) {
      throw new Failure(
          "a row is meant for '" + targets.get(port - 1) + "', but no enabled hop leads there");
    }
    Batch stampedRows = batch.as(stamp(batch.schema()));
    if (listener != null) {
      listener.send(stampedRows);
    }
    context.counters().add(Counters.Kind.WRITTEN, ports.get(port).send(stampedRows));
  }

  private void announceUnlessDone(Batch batch) {
    if (given == null && batch.size() > 0) {
      announce(batch.schema());
    }
  }

  /** Gives the new fields this step as their origin. */
  Schema stamp(Schema schema) {
    if (schema != given) {
      given = schema;
      boolean hasNewFields = schema.fields().stream().anyMatch(field -> field.origin().isEmpty());
      stamped =
          hasNewFields
              ? schema.map(
                  field -> field.origin().isEmpty() ? field.withOrigin(context.stepName()) : field)
              : schema;
    }
    return stamped;
  }
}
