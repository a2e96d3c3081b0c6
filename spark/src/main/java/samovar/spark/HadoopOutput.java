package samovar.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.fs.FileStatus;
import samovar.data.Failure;
import samovar.files.WrittenFile;

/** A {@link HadoopFile} that is being written. */
final class HadoopOutput implements WrittenFile {
  private final HadoopFile written;
  private final OutputStream stream;
  private final Runnable whenComplete;
  private boolean stays;

  private HadoopOutput(
      HadoopFile written, OutputStream stream, Runnable whenComplete, boolean stays) {
    this.written = written;
    this.stream = stream;
    this.whenComplete = whenComplete;
    this.stays = stays;
  }

  static HadoopOutput inPlace(HadoopFile file, boolean appends) {
    try {
      OutputStream stream =
          appends && file.exists()
              ? file.system().append(file.location())
              : file.system().create(file.location());
      return new HadoopOutput(file, stream, () -> {}, true);
    } catch (UnsupportedOperationException e) {
      throw new Failure("cannot append to " + file.name() + ": its file system has no way to", e);
    } catch (IOException e) {
      throw Failure.cannot("write " + file.name(), e);
    }
  }

  /**
   * The draft has the permissions of the file that it is to replace, and goes unless it is
   * completed.
   */
  static HadoopOutput aside(HadoopFile draft, HadoopFile target, Runnable whenComplete) {
    try {
      Optional<FileStatus> old = target.status();
      OutputStream stream = draft.system().create(draft.location());
      if (old.isPresent()) {
        draft.system().setPermission(draft.location(), old.get().getPermission());
      }
      return new HadoopOutput(draft, stream, whenComplete, false);
    } catch (IOException e) {
      throw Failure.cannot("write " + target.name(), e);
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
    stays = true; // Whatever happens next, this may be the only copy.
    close();
    whenComplete.run();
  }

  @Override
  public void close() {
    try {
      stream.close();
    } catch (IOException e) {
      throw Failure.cannot("write " + written.name(), e);
    } finally {
      if (!stays) {
        written.deleteAll();
      }
    }
  }
}
