package samovar.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileStore;
import samovar.files.OutputFile;
import samovar.files.WrittenFile;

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
    HadoopFile file = file(name);
    try {
      FileSystem system = file.system();
      if (!createFolder && !system.exists(file.location().getParent())) {
        throw new Failure(
            "cannot write "
                + name
                + ": its folder does not exist. Create it, or have the step do so.");
      }
      return new Writing(file, mode);
    } catch (IOException e) {
      throw Failure.cannot("write " + name, e);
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

  /** As an {@link OutputFile} is written: under another name until it is complete. */
  private static final class Writing implements WrittenFile {
    private final FileSystem system;
    private final Path target;
    private final Path written;
    private final OutputStream stream;
    private boolean isPublished;

    Writing(HadoopFile file, OutputFile.Mode mode) throws IOException {
      system = file.system();
      target = file.location();
      written =
          mode == OutputFile.Mode.REPLACE
              ? new Path(
                  target.getParent(), "." + target.getName() + "." + UUID.randomUUID() + ".partial")
              : target;
      if (file.isFolder()) {
        throw new IOException("it is a folder");
      }
      try {
        boolean appends = mode == OutputFile.Mode.APPEND && file.exists();
        stream = appends ? system.append(written) : system.create(written);
      } catch (UnsupportedOperationException e) {
        throw new IOException("its file system cannot append", e);
      }
    }

    /** It stays open, since few of these systems could open it again. */
    @Override
    public OutputStream stream() {
      return CloseShieldOutputStream.wrap(stream);
    }

    @Override
    public void suspend() {}

    @Override
    public void publish() {
      try {
        stream.close();
        if (!isPublished && !written.equals(target)) {
          system.delete(target, false);
          isPublished = true; // From here on it is the only copy, so it stays whatever happens.
          if (!system.rename(written, target)) {
            throw new IOException(written.getName() + " cannot be renamed");
          }
        }
      } catch (IOException e) {
        throw Failure.cannot("write " + target, e);
      }
    }

    @Override
    public void close() {
      try {
        stream.close();
        if (!isPublished && !written.equals(target)) {
          system.delete(written, false);
        }
      } catch (IOException e) {
        throw Failure.cannot("remove " + written, e);
      }
    }
  }
}
