package samovar.engine;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;
import samovar.PerItem;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/** Hands batches from one thread to another, through the engine's channel and through a queue. */
public class RingBenchmark extends PerItem {
  private static final int BATCHES = 100_000;
  private static final int SLOTS = Run.Sizes.standard().ringSlots();
  private static final Batch BATCH = new Batch(Schema.EMPTY, 1);

  @Benchmark
  @OperationsPerInvocation(BATCHES)
  public void ring(Blackhole hole) {
    Cancellation cancellation = new Cancellation();
    Parker consumer = new Parker("", cancellation);
    Channel channel = new Channel(new Parker("", cancellation), consumer, SLOTS, null);
    produce(channel::send);
    for (int i = 0; i < BATCHES; i++) {
      if (!channel.hasBatch()) {
        consumer.await(channel::hasBatch, String::new);
      }
      hole.consume(channel.take());
    }
  }

  @Benchmark
  @OperationsPerInvocation(BATCHES)
  public void blockingQueue(Blackhole hole) throws InterruptedException {
    BlockingQueue<Batch> queue = new ArrayBlockingQueue<>(SLOTS);
    produce(
        batch -> {
          try {
            queue.put(batch);
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
    for (int i = 0; i < BATCHES; i++) {
      hole.consume(queue.take());
    }
  }

  private static void produce(Consumer<Batch> send) {
    new Thread(() -> IntStream.range(0, BATCHES).forEach(i -> send.accept(BATCH))).start();
  }
}
