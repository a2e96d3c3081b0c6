package samovar.spark;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.data.convert.Conversions;
import samovar.model.Observer;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Transformation.Hop;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;

/**
 * Hands what leaves a {@link Chain} from the engine's threads to the thread of the task. It is the
 * step at the end of each such hop, and the observer that takes the taps.
 */
final class Outlets implements Step, Observer {
  private static final int BLOCKS_IN_FLIGHT = 8;
  private static final long POLL_MILLIS = 100;

  private final List<Hop> hops;
  private final List<Outlet> outlets = new ArrayList<>();

  /** An empty value is the end. */
  private final BlockingQueue<Optional<Computed.Item>> queue = new LinkedBlockingQueue<>();

  private final Semaphore room = new Semaphore(BLOCKS_IN_FLIGHT);
  private final TaskContext task = TaskContext.get();
  private volatile List<? extends CopyStatus> copies = List.of();

  Outlets(List<Hop> hops, Conversions conversions) {
    this.hops = hops;
    hops.forEach(hop -> outlets.add(new Outlet(outlets.size(), new BlockCodec(conversions))));
  }

  @Override
  public Merging merging() {
    return Merging.INPUT_FOR_EACH_HOP;
  }

  @Override
  public boolean readsFields() {
    return false;
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    List<Outlet> byInput = new ArrayList<>();
    for (int input = 1; input < inputs.size(); input++) {
      Outlet outlet =
          outlets.get(hops.indexOf(new Hop(context.inputName(input), context.stepName())));
      outlet.schemas.add(Parcel.of(inputs.get(input)));
      byInput.add(outlet);
    }
    return new Operator() {
      @Override
      public Schema schema() {
        return Schema.EMPTY;
      }

      @Override
      public void accept(int input, Batch batch, Output out) {
        byInput.get(input - 1).send(batch, context.cancellation());
      }
    };
  }

  @Override
  public @Nullable Consumer<Batch> tap(StepContext copy) {
    int index = hops.indexOf(Chain.tapOf(copy.stepName()));
    return index < 0 ? null : batch -> outlets.get(index).send(batch, copy.cancellation());
  }

  @Override
  public void started(Transformation transformation, List<? extends CopyStatus> started) {
    copies = started;
  }

  List<? extends CopyStatus> copies() {
    return copies;
  }

  /** Says that the engine has ended, well or not. */
  void end() {
    queue.add(Optional.empty());
  }

  /** Null at the end. */
  Computed.@Nullable Item take() {
    try {
      while (!task.isInterrupted()) {
        Optional<Computed.Item> next = queue.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (next != null) {
          room.release();
          return next.orElse(null);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new TaskKilledException();
  }

  /** For after the end. */
  List<Computed.Tally> tallies() {
    return outlets.stream().map(Outlet::tally).toList();
  }

  /** For one thread at a time. */
  private final class Outlet {
    private final int number;
    private final BlockCodec codec;
    private final Set<Parcel<Schema>> schemas = new LinkedHashSet<>();
    private final CRC32C checksum = new CRC32C();
    private long rows;
    private long bytes;

    Outlet(int number, BlockCodec codec) {
      this.number = number;
      this.codec = codec;
    }

    void send(Batch batch, Cancellation cancellation) {
      if (batch.size() == 0) {
        return;
      }
      Block block = codec.pack(batch);
      schemas.add(block.schema());
      checksum.update(block.records());
      rows += block.rows();
      bytes += block.bytes();
      try {
        while (!room.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
          cancellation.check();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new Cancelled();
      }
      queue.add(Optional.of(new Computed.Rows(number, block)));
    }

    Computed.Tally tally() {
      return new Computed.Tally(List.copyOf(schemas), rows, bytes, checksum.getValue());
    }
  }
}
