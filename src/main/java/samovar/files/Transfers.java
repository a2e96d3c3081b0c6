package samovar.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import samovar.data.Failure;
import samovar.model.Run;
import samovar.net.transfer.Remote;

/** Copies files to and from a server. */
public final class Transfers {
  private Transfers() {}

  /**
   * The target appears only once the server has confirmed the whole file, unless it is appended to.
   */
  public static void download(Remote remote, String name, Path target, boolean appends, Run run) {
    try (OutputFile file =
        OutputFile.open(
            target, appends ? OutputFile.Mode.APPEND : OutputFile.Mode.REPLACE, false, run)) {
      remote.get(name, content -> content.transferTo(file.stream()));
      file.publish();
    }
  }

  public static void upload(InputFile source, Remote remote, String name, boolean appends) {
    try (InputStream content = source.open()) {
      remote.put(name, content, appends);
    } catch (IOException e) {
      throw Failure.cannot("read " + source.name(), e);
    }
  }
}
