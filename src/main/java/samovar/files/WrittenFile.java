package samovar.files;

import java.io.IOException;
import java.io.OutputStream;

/** A file that is being written, wherever it lies. Closing it unpublished gives it up. */
public interface WrittenFile extends AutoCloseable {
  /** Not buffered. Once closed by {@link #suspend}, it is opened again at the file's end. */
  OutputStream stream() throws IOException;

  /** Gives the file descriptor back without finishing the file. */
  void suspend() throws IOException;

  /** Closes the file and gives it its real name. */
  void publish();

  @Override
  void close();
}
