package samovar.model;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;

/** Tells two observers of everything. */
record BothObservers(Observer first, Observer second) implements Observer {
  @Override
  public void started(Transformation transformation, List<? extends CopyStatus> copies) {
    first.started(transformation, copies);
    second.started(transformation, copies);
  }

  @Override
  public void ended(Transformation transformation, List<? extends CopyStatus> copies) {
    first.ended(transformation, copies);
    second.ended(transformation, copies);
  }

  @Override
  public void carried(Path file, Transformation.Hop hop, long rows) {
    first.carried(file, hop, rows);
    second.carried(file, hop, rows);
  }

  @Override
  public void started(Job job, String entry) {
    first.started(job, entry);
    second.started(job, entry);
  }

  @Override
  public void ended(Job job, String entry, Result result, long nanos) {
    first.ended(job, entry, result, nanos);
    second.ended(job, entry, result, nanos);
  }

  @Override
  public @Nullable Consumer<Batch> tap(StepContext copy) {
    Consumer<Batch> one = first.tap(copy);
    Consumer<Batch> other = second.tap(copy);
    return one == null ? other : other == null ? one : one.andThen(other);
  }
}
