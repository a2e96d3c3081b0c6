package samovar.engine;

import static java.util.Objects.requireNonNull;

import com.lmax.disruptor.BusySpinWaitStrategy;
import com.lmax.disruptor.RingBuffer;
import com.lmax.disruptor.Sequence;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.spill.BatchStore;

/**
 * Carries batches from one copy of a step to one copy of the next, through a Disruptor ring.
 *
 * <p>A full ring makes the producer wait. Where that could close a circle of waiting steps, the
 * ring has an overflow, which takes batches only while the consumer waits for something else.
 * Batches in the overflow are always younger than those in the ring.
 */
final class Channel implements AutoCloseable {
  private static final class Slot {
    @Nullable Batch batch;
  }

  private final Parker producer;
  private final Parker consumer;
  private final RingBuffer<Slot> ring;
  private final Sequence consumed = new Sequence();

  /** Guarded by itself. */
  private final @Nullable BatchStore overflow;

  private long rowsSent;
  private volatile boolean overflowing;
  private volatile boolean neglected;
  private volatile @Nullable Schema announced;
  private volatile @Nullable Schema firstSent;
  private volatile boolean ended;

  Channel(Parker producer, Parker consumer, int slots, @Nullable BatchStore overflow) {
    this.producer = producer;
    this.consumer = consumer;
    this.overflow = overflow;
    // Nobody waits through the ring's strategy: a consumer watches several rings, in its Parker.
    ring = RingBuffer.createSingleProducer(Slot::new, slots, new BusySpinWaitStrategy());
    ring.addGatingSequences(consumed);
  }

  // The producer's side

  void announce(Schema schema) {
    if (announced == null) {
      announced = schema;
      consumer.wake();
    }
  }

  void send(Batch batch) {
    rowsSent += batch.size();
    if (firstSent == null) {
      firstSent = batch.schema();
      announce(batch.schema());
    }
    if (!hasRoom()) {
      producer.await(
          () -> hasRoom() || (overflow != null && neglected),
          () -> "'" + consumer.stepName() + "' to take its rows");
    }
    if (hasRoom()) {
      long sequence = ring.next(); // There is room, so this does not wait.
      ring.get(sequence).batch = batch;
      ring.publish(sequence);
    } else {
      BatchStore store = requireNonNull(overflow);
      synchronized (store) {
        store.add(batch);
        overflowing = true;
      }
    }
    consumer.wake();
  }

  /** Says that all rows were sent. A failed producer never does. */
  void end() {
    announce(Schema.EMPTY);
    ended = true;
    consumer.wake();
  }

  /** For when the producer has ended. */
  long rowsSent() {
    return rowsSent;
  }

  boolean hasRoom() {
    return !overflowing && ring.hasAvailableCapacity(1);
  }

  // The consumer's side

  String producerName() {
    return producer.stepName();
  }

  @Nullable Schema announced() {
    return announced;
  }

  /** The schema of the first batch, once there is one. */
  @Nullable Schema firstSent() {
    return firstSent;
  }

  boolean hasBatch() {
    return overflowing || ring.getCursor() > consumed.get();
  }

  boolean isExhausted() {
    return ended && !hasBatch();
  }

  /** Takes the batch that {@link #hasBatch} saw. */
  Batch take() {
    long sequence = consumed.get() + 1;
    Batch batch;
    if (ring.getCursor() >= sequence) {
      Slot slot = ring.get(sequence);
      batch = slot.batch;
      slot.batch = null;
      consumed.set(sequence);
    } else {
      BatchStore store = requireNonNull(overflow);
      synchronized (store) {
        batch = store.poll();
        overflowing = !store.isEmpty();
      }
    }
    producer.wake();
    return requireNonNull(batch);
  }

  void clear() {
    while (hasBatch()) {
      take();
    }
  }

  /** Says whether the consumer is waiting for something other than this channel. */
  void setNeglected(boolean neglected) {
    if (overflow != null) {
      this.neglected = neglected;
      producer.wake();
    }
  }

  @Override
  public void close() {
    if (overflow != null) {
      synchronized (overflow) {
        overflow.close();
      }
    }
  }
}
