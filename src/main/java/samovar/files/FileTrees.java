package samovar.files;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Lists the folders in which users keep their definitions. */
public final class FileTrees {
  private FileTrees() {}

  /** All under a folder but folders, sorted. Links are followed, unless they lead in a circle. */
  public static List<Path> filesIn(Path folder, BiConsumer<Path, IOException> unreadable)
      throws IOException {
    List<Path> found = new ArrayList<>();
    FileVisitor<Path> collector =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes unused) {
            found.add(file);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException problem) {
            if (!(problem instanceof FileSystemLoopException)) {
              unreadable.accept(file, problem);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, collector);
    Collections.sort(found);
    return found;
  }
}
