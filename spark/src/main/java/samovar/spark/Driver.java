package samovar.spark;

import java.io.Serializable;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.PartitionPruningRDD;
import org.apache.spark.storage.StorageLevel;
import samovar.data.Failure;
import samovar.model.Resources;
import samovar.model.StepContext;
import scala.Function1;

/**
 * How one delegate uses Spark.
 *
 * @param held what Spark keeps until the transformation has ended
 */
record Driver(Cluster cluster, StepContext context, Resources held) {
  JavaSparkContext spark() {
    return cluster.spark();
  }

  int partsFor(long bytes) {
    return cluster.partsFor(bytes);
  }

  /** A {@link Failure} of the work is one of this step. */
  <I, O> JavaRDD<O> map(JavaRDD<I> input, Work<I, O> work) {
    Task.Setup setup = Task.Setup.of(context);
    Parcel<Work<I, O>> parcel = Parcel.of(work);
    String step = context.stepName();
    return input.mapPartitions(
        values -> {
          Task task = setup.open();
          Iterator<O> results =
              blaming(step, () -> parcel.open(task.conversions()).run(task, values));
          return Work.pulling(() -> blaming(step, results::hasNext) ? results.next() : null);
        });
  }

  <T> List<T> collect(JavaRDD<T> values) {
    spark().setJobDescription(context.transformation().name() + ": " + context.stepName());
    return await(values.collectAsync());
  }

  <T> T await(JavaFutureAction<T> job) {
    return cluster.await(job, context);
  }

  /** On disk, which leaves the heap to the steps. */
  <T> JavaRDD<T> keep(JavaRDD<T> values) {
    held.own(() -> cluster.unlessStopped(() -> values.unpersist(false)));
    return values.persist(StorageLevel.DISK_ONLY());
  }

  <T> Broadcast<T> broadcast(T value) {
    Broadcast<T> broadcast = spark().broadcast(value);
    held.own(() -> cluster.unlessStopped(broadcast::destroy));
    return broadcast;
  }

  /** Some of the partitions. */
  static <T> JavaRDD<T> only(JavaRDD<T> all, IntPredicate partitions) {
    BitSet kept = new BitSet();
    IntStream.range(0, all.getNumPartitions()).filter(partitions).forEach(kept::set);
    Function1<Object, Object> stays =
        (Function1<Object, Object> & Serializable) index -> kept.get((Integer) index);
    return JavaRDD.fromRDD(PartitionPruningRDD.create(all.rdd(), stays), all.classTag());
  }

  private static <T> T blaming(String step, Supplier<T> work) {
    try {
      return work.get();
    } catch (Failure problem) {
      throw new TaskFailure(step, problem);
    }
  }
}
