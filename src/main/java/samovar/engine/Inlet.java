package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.BatchBuilder;
import samovar.data.Column;
import samovar.data.Failure;
import samovar.data.Field;
import samovar.data.Schema;

/** One input of a step copy: the channels that merge into it, under one schema. */
final class Inlet {
  private static final int MOST_JOINED_BYTES = 4 * Batch.TARGET_BYTES;

  private final List<Channel> channels = new ArrayList<>();
  private final boolean takesAnyMix;
  private final boolean safeMode;
  private @Nullable Schema schema;
  private int turn;

  Inlet(boolean takesAnyMix, boolean safeMode) {
    this.safeMode = safeMode;
    this.takesAnyMix = takesAnyMix;
  }

  void add(Channel channel) {
    channels.add(channel);
  }

  /** The first, if there are several. */
  String producerName() {
    return channels.get(0).producerName();
  }

  /** For any thread. */
  Stream<String> openProducers() {
    return channels.stream().filter(channel -> !channel.isExhausted()).map(Channel::producerName);
  }

  boolean isConnected() {
    return !channels.isEmpty();
  }

  /**
   * The schema that all channels announce. Where they differ, it is that of the first to send rows,
   * so that a branch which stays empty has no say. Null until it can be told.
   */
  @Nullable Schema schema() {
    if (schema == null) {
      schema = channels.isEmpty() ? Schema.EMPTY : decideSchema();
    }
    return schema;
  }

  boolean hasBatch() {
    for (Channel channel : channels) {
      if (channel.hasBatch()) {
        return true;
      }
    }
    return false;
  }

  boolean isExhausted() {
    for (Channel channel : channels) {
      if (!channel.isExhausted()) {
        return false;
      }
    }
    return true;
  }

  /** Takes a batch that {@link #hasBatch} saw. See {@link Operator#wantsRows}. */
  Batch take(int wantedRows) {
    Batch first = takeNext();
    if (first.size() >= wantedRows || takesAnyMix || !hasBatch()) {
      return first;
    }
    List<Batch> ready = new ArrayList<>(List.of(first));
    long rows = first.size();
    long bytes = first.bytesUsed();
    while (rows < wantedRows && bytes < MOST_JOINED_BYTES && hasBatch()) {
      Batch next = takeNext();
      ready.add(next);
      rows += next.size();
      bytes += next.bytesUsed();
    }
    return ready.size() == 1 ? first : BatchBuilder.join(ready);
  }

  /** From the channels in turn. */
  private Batch takeNext() {
    Channel channel;
    do {
      channel = channels.get(turn);
      turn = (turn + 1) % channels.size();
    } while (!channel.hasBatch());
    Batch batch = channel.take();
    if (safeMode && !batch.schema().hasLayoutOf(requireNonNull(schema))) {
      throw new Failure(
          "rows from '"
              + channel.producerName()
              + "' have the fields "
              + batch.schema()
              + ", where other rows have "
              + schema
              + ", which safe mode forbids");
    }
    return takesAnyMix ? batch : conform(batch, requireNonNull(schema), channel.producerName());
  }

  void setNeglected(boolean neglected) {
    for (Channel channel : channels) {
      channel.setNeglected(neglected);
    }
  }

  private @Nullable Schema decideSchema() {
    if (channels.size() == 1) {
      return channels.get(0).announced();
    }
    boolean exhausted = isExhausted();
    Schema first = channels.get(0).announced();
    boolean agreed = true;
    Schema sent = null;
    for (Channel channel : channels) {
      Schema announced = channel.announced();
      agreed &= first != null && announced != null && announced.hasLayoutOf(first);
      sent = sent != null ? sent : channel.firstSent();
    }
    if (first != null && agreed) {
      return Schema.merged(
          channels.stream().map(channel -> requireNonNull(channel.announced())).toList());
    }
    Schema chosen = sent == null && exhausted ? first : sent;
    return chosen == null ? null : chosen.map(Field::eager);
  }

  /**
   * Streams merge by position, as in Kettle: extra fields are dropped and missing ones are null.
   */
  private static Batch conform(Batch batch, Schema schema, String producer) {
    if (batch.schema() == schema) {
      return batch;
    }
    Column[] columns = new Column[schema.size()];
    for (int i = 0; i < columns.length; i++) {
      Field wanted = schema.field(i);
      Field found = i < batch.schema().size() ? batch.schema().field(i) : null;
      if (found != null && found.type() == wanted.type()) {
        columns[i] = wanted.isLazy() ? batch.stored(i) : batch.column(i);
      } else if (found == null || isAllNull(batch.stored(i))) {
        columns[i] = Column.repeat(wanted.storedType(), null, batch.size());
      } else {
        throw new Failure(
            "rows from '"
                + producer
                + "' have the "
                + found.type()
                + " '"
                + found.name()
                + "' as field "
                + (i + 1)
                + ", where other rows have the "
                + wanted.type()
                + " '"
                + wanted.name()
                + "'. Give the streams the same layout, with Select values.");
      }
    }
    return new Batch(schema, batch.size(), columns);
  }

  private static boolean isAllNull(Column column) {
    return IntStream.range(0, column.size()).allMatch(column::isNull);
  }
}
