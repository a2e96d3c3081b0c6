package samovar.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Step;

/** All inputs of one step copy, and its waiting for them. */
final class Inbox {
  static final int NOT_READY = -2;

  private final List<Inlet> inlets = new ArrayList<>();
  private final Parker parker;
  private final Step step;
  private final boolean safeMode;
  private final BitSet ended = new BitSet();
  private int turn;

  Inbox(Step step, Parker parker, boolean safeMode) {
    this.safeMode = safeMode;
    this.parker = parker;
    this.step = step;
    for (int input = 0; input <= step.sources().size(); input++) {
      inlets.add(new Inlet(!step.readsFields(), safeMode));
    }
  }

  /** The inlet for a channel from a step that is not a named source. */
  Inlet inletFor(String producer) {
    if (step.merging() == Step.Merging.INTO_MAIN_INPUT) {
      return inlets.get(Operator.MAIN);
    }
    Inlet last = inlets.get(inlets.size() - 1);
    if (step.merging() == Step.Merging.INPUT_FOR_EACH_HOP
        && last.isConnected()
        && last.producerName().equals(producer)) {
      return last;
    }
    inlets.add(new Inlet(!step.readsFields(), safeMode));
    return inlets.get(inlets.size() - 1);
  }

  /** Waits for something other than rows. */
  void awaitOther(BooleanSupplier condition, Supplier<String> what) {
    await(NOT_READY, condition, what);
  }

  Inlet inlet(int input) {
    return inlets.get(input);
  }

  boolean isConnected() {
    return inlets.stream().anyMatch(Inlet::isConnected);
  }

  boolean hasSchemas() {
    return inlets.stream().allMatch(inlet -> inlet.schema() != null);
  }

  List<Schema> awaitSchemas() {
    List<Schema> schemas = new ArrayList<>();
    for (int input = 0; input < inlets.size(); input++) {
      Inlet inlet = inlets.get(input);
      if (inlet.schema() == null) {
        await(input, () -> inlet.schema() != null);
      }
      schemas.add(requireNonNull(inlet.schema()));
    }
    return schemas;
  }

  boolean isOpen() {
    return ended.cardinality() < inlets.size();
  }

  /** An input that has a batch or has just run out, or {@link #NOT_READY}. */
  int ready(int wanted) {
    if (wanted != Operator.ANY && !ended.get(wanted)) {
      return hasNews(wanted) ? wanted : NOT_READY;
    }
    for (int i = 1; i <= inlets.size(); i++) {
      int input = (turn + i) % inlets.size();
      if (!ended.get(input) && hasNews(input)) {
        return input;
      }
    }
    return NOT_READY;
  }

  int awaitReady(int wanted) {
    await(
        wanted == Operator.ANY || ended.get(wanted) ? Operator.ANY : wanted,
        () -> ready(wanted) != NOT_READY);
    return ready(wanted);
  }

  /** The next batch of an input that is ready, or null at its end. */
  @Nullable Batch take(int input, int wantedRows) {
    turn = input;
    if (inlets.get(input).hasBatch()) {
      return inlets.get(input).take(wantedRows);
    }
    ended.set(input);
    return null;
  }

  private boolean hasNews(int input) {
    return inlets.get(input).hasBatch() || inlets.get(input).isExhausted();
  }

  private void await(int wanted, BooleanSupplier condition) {
    await(wanted, condition, () -> "rows from " + producersOf(wanted));
  }

  private String producersOf(int wanted) {
    return (wanted == Operator.ANY ? inlets : List.of(inlets.get(wanted)))
        .stream()
            .flatMap(Inlet::openProducers)
            .distinct()
            .collect(Collectors.joining("' or '", "'", "'"));
  }

  private void await(int wanted, BooleanSupplier condition, Supplier<String> what) {
    neglectAllBut(wanted, true);
    try {
      parker.await(condition, what);
    } finally {
      neglectAllBut(wanted, false);
    }
  }

  private void neglectAllBut(int wanted, boolean neglected) {
    for (int input = 0; wanted != Operator.ANY && input < inlets.size(); input++) {
      if (input != wanted) {
        inlets.get(input).setNeglected(neglected);
      }
    }
  }
}
