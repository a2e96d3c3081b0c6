package samovar.spark;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.files.FileStore;
import samovar.files.OutputFile;
import samovar.files.WrittenFile;
import samovar.model.Run;

/** The files whose names start with a scheme that Samovar does not have itself, such as hdfs. */
final class HadoopStore implements FileStore {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?!(file|zip|jar|gz|https?|sftp):)[a-z][a-z0-9]+:/.*");

  private @Nullable Configuration configuration;

  @Override
  public boolean has(String name) {
    return NAME.matcher(name).matches();
  }

  @Override
  public HadoopFile file(String name) {
    try {
      Path path = new Path(name);
      return new HadoopFile(path.getFileSystem(configuration()), path);
    } catch (IOException | RuntimeException e) {
      String scheme = name.substring(0, name.indexOf(':'));
      throw new Failure("cannot reach a '" + scheme + ":' file: " + e.getMessage(), e);
    }
  }

  @Override
  public WrittenFile create(String name, OutputFile.Mode mode, boolean createFolder) {
    HadoopFile target = file(name);
    target.requireFolder(createFolder);
    if (mode != OutputFile.Mode.REPLACE) {
      return HadoopOutput.inPlace(target, mode == OutputFile.Mode.APPEND);
    }
    HadoopFile draft = target.parent().newDraft();
    return HadoopOutput.aside(draft, target, () -> draft.replace(target));
  }

  /** A file with any name, also a local one. That gets no checksum file beside it. */
  HadoopFile anyFile(String name, Run run) {
    if (has(name)) {
      return file(name);
    }
    java.nio.file.Path path = FileNames.toPath(name, run);
    try {
      URI real = (Files.exists(path) ? path.toRealPath() : path).toUri();
      return new HadoopFile(FileSystem.getLocal(configuration()).getRaw(), new Path(real));
    } catch (IOException e) {
      throw Failure.cannot("reach " + path, e);
    }
  }

  /** Has the {@code spark.hadoop.} settings, whether or not Spark has started. */
  private synchronized Configuration configuration() {
    if (configuration == null) {
      SparkEnv running = SparkEnv.get();
      configuration =
          SparkHadoopUtil.get()
              .newConfiguration(running == null ? new SparkConf() : running.conf());
    }
    return configuration;
  }
}
