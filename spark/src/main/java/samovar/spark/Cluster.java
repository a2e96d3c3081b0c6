package samovar.spark;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.model.Counters;
import samovar.model.StepContext;
import samovar.parallel.Cancelled;

/**
 * The Spark application, which starts with the first step that needs it. A process can have only
 * one, so all its runs share that, and Spark ends it with the process.
 */
final class Cluster {
  /** How long work may wait while the application has no executor at all. */
  private static final String PATIENCE = "spark.samovar.executorTimeout";

  private static final long LARGEST_PART = 128 << 20;
  private static final long SMALLEST_PART = 4 << 20;
  private static final long POLL_MILLIS = 200;

  /** These decide how dates and numbers read, and must be the same everywhere. */
  private static final List<String> SHARED_PROPERTIES =
      List.of("java.locale.providers", "file.encoding", "user.language", "user.country");

  private final String master;
  private final int partitions;
  private @Nullable JavaSparkContext spark;
  private @Nullable Failure refusal;

  /** See {@link samovar.engine.Backend.Provider#open}. */
  Cluster(String master, int partitions) {
    this.master = master;
    this.partitions = partitions;
  }

  synchronized JavaSparkContext spark() {
    if (refusal != null) {
      throw refusal;
    }
    if (spark == null) {
      try {
        spark = new JavaSparkContext(SparkContext.getOrCreate(configuration()));
      } catch (Exception e) { // Scala throws checked exceptions without saying so.
        refusal = new Failure("cannot start Spark: " + firstLine(e), e);
        throw refusal;
      }
    }
    if (!master.isEmpty() && !master.equals(spark.master())) {
      throw new Failure(
          "this process already uses Spark at " + spark.master() + ", and can have no second");
    }
    return spark;
  }

  /** Enough to use all cores and to keep each part small, unless the user has named a number. */
  int partsFor(long bytes) {
    if (partitions > 0) {
      return partitions;
    }
    long forCores = Math.min(spark().defaultParallelism(), bytes / SMALLEST_PART);
    return Math.toIntExact(Math.max(forCores, bytes / LARGEST_PART + 1));
  }

  /** Throws a {@link TaskFailure} if a step has failed. Any exception cancels the job. */
  <T> T await(JavaFutureAction<T> job, StepContext context) {
    long done = 0;
    long patience = spark().getConf().getTimeAsMs(PATIENCE, "2min");
    try {
      for (long idle = 0; idle < patience; idle = hasExecutors() ? 0 : idle + POLL_MILLIS) {
        context.cancellation().check();
        try {
          return job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
          long now = tasksDone(job); // A run whose counters stand still is reported as stalled.
          context.counters().add(Counters.Kind.WORK_DONE, now - done);
          done = now;
        }
      }
      throw new Failure(
          "Spark has had no executor for "
              + patience / 1000
              + " s. See that its workers run and have cores and memory to spare, or raise "
              + PATIENCE
              + ".");
    } catch (ExecutionException e) {
      throw failureOf(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Cancelled();
    } finally {
      if (!job.isDone()) {
        unlessStopped(() -> job.cancel(false));
      }
    }
  }

  /** For cleaning up, which Spark has done itself if it has stopped. */
  void unlessStopped(Runnable cleanUp) {
    if (!spark().sc().isStopped()) {
      cleanUp.run();
    }
  }

  private SparkConf configuration() {
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.app.name", "Samovar")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.memory.fraction", String.valueOf(Task.SHARE_OF_HEAP))
            // A stream holds on to what it has written until it is reset, and blocks are large.
            .setIfMissing("spark.serializer.objectStreamReset", "4")
            .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
    if (!master.isEmpty()) {
      conf.setMaster(master);
    }
    if (!conf.contains("spark.master")) {
      throw new Failure("no master is given. Add --master URL, such as --master 'local[*]'.");
    }
    if (conf.get("spark.master").matches("local(\\[.*)?")) {
      // No other machine takes part, so none is let in.
      return conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.ui.enabled", "false");
    }
    StringJoiner options = new StringJoiner(" ");
    options.add("-Duser.timezone=" + TimeZone.getDefault().getID());
    SHARED_PROPERTIES.stream()
        .filter(name -> System.getProperty(name) != null)
        .forEach(name -> options.add("-D" + name + "=" + System.getProperty(name)));
    options.add(conf.get("spark.executor.extraJavaOptions", ""));
    conf.set("spark.executor.extraJavaOptions", options.toString());
    if (!conf.contains("spark.submit.deployMode")) { // Else spark-submit has sent the jar.
      String own = Cluster.class.getProtectionDomain().getCodeSource().getLocation().toString();
      conf.set("spark.jars", own + "," + conf.get("spark.jars", ""));
    }
    return conf;
  }

  private long tasksDone(JavaFutureAction<?> job) {
    JavaSparkStatusTracker tracker = spark().statusTracker();
    return job.jobIds().stream()
        .map(tracker::getJobInfo)
        .filter(Objects::nonNull)
        .flatMapToInt(info -> IntStream.of(info.stageIds()))
        .mapToObj(tracker::getStageInfo)
        .filter(Objects::nonNull)
        .mapToLong(SparkStageInfo::numCompletedTasks)
        .sum();
  }

  /** The driver is listed among them. */
  private boolean hasExecutors() {
    return spark().isLocal() || spark().sc().statusTracker().getExecutorInfos().length > 1;
  }

  /** The failure of a step, if that is among the causes. */
  static RuntimeException failureOf(Exception problem) {
    Throwable last = problem;
    for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
      if (cause instanceof TaskFailure ofStep) {
        return ofStep;
      }
      last = cause;
    }
    return new Failure("Spark has given up: " + firstLine(last), problem);
  }

  private static String firstLine(Throwable problem) {
    boolean isWorded = problem instanceof SparkException || problem instanceof Failure;
    String text = isWorded ? String.valueOf(problem.getMessage()) : problem.toString();
    return text.lines().findFirst().orElse("");
  }
}
