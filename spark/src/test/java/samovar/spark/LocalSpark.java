package samovar.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import samovar.cli.Cli;
import samovar.compare.Trial;
import samovar.launch.Host;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/** The Spark that all tests share, in this process. It tries a task twice. */
final class LocalSpark {
  static final String MASTER = "local[2,2]";

  private LocalSpark() {}

  static JavaSparkContext start() {
    return new JavaSparkContext(
        SparkContext.getOrCreate(
            new SparkConf()
                .setMaster(MASTER)
                .setAppName("tests")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.ui.enabled", "false")
                .set("spark.hadoop.fs.viewfs.mounttable.lake.linkFallback", "file:///")));
  }

  /** Runs the {@code samovar} command. */
  static Trial.Ended samovar(Path folder, String timeZone, List<String> words) {
    start();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Host host =
        new Host(
            folder,
            folder,
            Host.settingsOfThisProcess(),
            Locale.US,
            TimeZone.getTimeZone(timeZone),
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            Run.Sizes.standard(),
            new Cancellation());
    int code = new Cli(host).execute(words.toArray(String[]::new));
    return new Trial.Ended(code, out.toByteArray(), err.toString(UTF_8));
  }

  /** A command line of {@code run}, for Spark with three partitions. */
  static List<String> onSpark(List<String> words) {
    List<String> all = new ArrayList<>(words);
    all.addAll(1, List.of("--engine=spark", "--master", MASTER, "--partitions=3", "--timeout=2m"));
    return all;
  }
}
