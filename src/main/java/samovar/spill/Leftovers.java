package samovar.spill;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Marks the files that a run would leave behind if it were killed, and clears those of runs that
 * were. A file's name says which process owns it. A process of another machine or container cannot
 * be seen, so it protects its file by a lock. Safe for several threads.
 */
public final class Leftovers {
  private static final long PID = ProcessHandle.current().pid();

  /** In a container, every run has the same process id. */
  private static final String PROCESS = PID + "-" + randomWord();

  private static final String MARK = ".samovar-";
  private static final Pattern OWNER =
      Pattern.compile("\\.samovar-((\\d{1,18})-[0-9a-f]+)-[0-9a-f]+\\.(partial|\\d+\\.\\w+)$");

  private final String mark = MARK + PROCESS + "-" + randomWord() + ".";
  private final Set<Path> cleared = ConcurrentHashMap.newKeySet();

  /** The name under which this run writes a file of a folder until it is complete. */
  public Path partialFile(Path folder, String name) {
    clear(folder);
    return folder.resolve("." + name + mark + "partial");
  }

  /** Creates a file that only this user can read. The suffix is a dot and a word. */
  public Path temporaryFile(Path folder, String suffix) throws IOException {
    clear(folder);
    return Files.createTempFile(folder, mark, suffix);
  }

  /** Once for each folder, which may be large. What cannot be cleared does no harm. */
  private void clear(Path folder) {
    if (!cleared.add(folder)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (isOfEndedProcess(String.valueOf(file.getFileName()))) {
          deleteUnlessLocked(file);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A drop folder can be written and not read.
    }
  }

  private static boolean isOfEndedProcess(String name) {
    if (!name.startsWith(".") || !name.contains(MARK)) {
      return false;
    }
    Matcher owner = OWNER.matcher(name);
    if (!owner.find()) {
      return false;
    }
    long pid = Long.parseLong(owner.group(2));
    return pid == PID ? !owner.group(1).equals(PROCESS) : ProcessHandle.of(pid).isEmpty();
  }

  private static void deleteUnlessLocked(Path file) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
      if (channel.tryLock(0, Long.MAX_VALUE, true) != null) {
        Files.delete(file);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // It is another user's, or another run is clearing it.
    }
  }

  private static String randomWord() {
    return Integer.toHexString(ThreadLocalRandom.current().nextInt());
  }
}
