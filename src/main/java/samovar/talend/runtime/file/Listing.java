package samovar.talend.runtime.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import samovar.data.function.TextMatcher;
import samovar.files.FileList;
import samovar.files.InputFile;
import samovar.talend.runtime.Globs;

/**
 * What tFileList looks for.
 *
 * @param mode FILES, DIRECTORIES or BOTH
 * @param masks none for all names
 * @param exclusions masks with commas between them
 */
public record Listing(
    String mode,
    boolean subfolders,
    List<String> masks,
    String exclusions,
    boolean globs,
    boolean byCase) {
  /** What the files are sorted by. */
  public enum Order {
    PATH,
    NAME,
    SIZE,
    MODIFIED
  }

  /** A folder that does not exist has no files. */
  public List<InputFile> find(Path folder, Order order, boolean descending) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Predicate<String> wanted = masks.isEmpty() ? name -> true : anyOf(masks);
    Predicate<String> excluded = anyOf(List.of(exclusions.split(",", -1)));
    List<InputFile> found =
        FileList.search(
            InputFile.of(folder),
            subfolders,
            file ->
                !mode.equals(file.isFolder() ? "FILES" : "DIRECTORIES")
                    && wanted.test(file.shortName())
                    && !excluded.test(file.shortName()));
    Comparator<InputFile> ascending =
        switch (order) {
          case PATH -> Comparator.comparing(InputFile::name);
          case NAME -> Comparator.comparing(InputFile::shortName);
          case SIZE -> Comparator.comparingLong(InputFile::size);
          case MODIFIED -> Comparator.comparing(InputFile::modified);
        };
    Comparator<InputFile> directed = descending ? ascending.reversed() : ascending;
    found.sort(
        order == Order.PATH
            ? directed
            : Comparator.comparing(InputFile::isFolder).thenComparing(directed));
    return found;
  }

  private Predicate<String> anyOf(List<String> patterns) {
    return patterns.stream()
        .map(
            pattern ->
                TextMatcher.compile(
                        globs ? Globs.toRegex(pattern) : pattern,
                        byCase ? 0 : Pattern.CASE_INSENSITIVE)
                    .asMatchPredicate())
        .reduce(name -> false, Predicate::or);
  }
}
