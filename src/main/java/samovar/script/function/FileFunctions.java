package samovar.script.function;

import static samovar.script.function.Library.ANY;
import static samovar.script.function.Library.guarded;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.FileChanges;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.model.StepContext;
import samovar.script.Subprocess;
import samovar.script.function.Library.Action;
import samovar.script.function.Library.Body;

/** The functions of files, programs and hosts. As in Kettle, most pass over a missing file. */
final class FileFunctions {
  private final StepContext context;

  FileFunctions(StepContext context) {
    this.context = context;
  }

  void addTo(Library library) {
    library.add("fileExists", 1, 1, given -> isFile(file(given)));
    library.add("isFile", 1, 1, given -> isFile(file(given)));
    library.add("isFolder", 1, 1, given -> file(given).isFolder());
    library.add("getFileSize", 1, 1, given -> isFile(file(given)) ? file(given).size() : 0.0);
    library.add("getShortFilename", 1, 1, ifExists(given -> file(given).shortName()));
    library.add("getFileExtension", 1, 1, ifExists(given -> file(given).extension()));
    library.add("getParentFoldername", 1, 1, ifExists(given -> file(given).folder()));
    library.add("getLastModifiedTime", 2, 2, ifExists(this::modified));
    library.add(
        "loadFileContent",
        1,
        2,
        guarded(1, null, given -> read(file(given), given.size() == 2 ? given.text(1) : "")));
    library.addAction("appendToFile", 2, 2, this::append);
    library.addAction("touch", 1, 1, given -> touch(path(given, 0)));
    library.addAction("createFolder", 1, 1, given -> FileChanges.createFolder(path(given, 0)));
    library.addAction("deleteFile", 1, 1, this::delete);
    library.addAction(
        "copyFile", 3, 3, transfer((from, to) -> FileChanges.copy(from, to, true, context.run())));
    library.addAction(
        "moveFile", 3, 3, transfer((from, to) -> FileChanges.move(from, to, false, context.run())));
    library.add("execProcess", 1, ANY, this::execute);
    library.add("resolveIP", 2, 2, FileFunctions::resolve);
  }

  static String read(InputFile file, String encoding) {
    try (InputStream in = file.open()) {
      return new String(in.readAllBytes(), Conversions.charset(encoding));
    } catch (IOException e) {
      throw Failure.cannot("read " + file.name(), e);
    }
  }

  private Body ifExists(Body body) {
    return given -> file(given).exists() ? body.apply(given) : null;
  }

  private String modified(Arguments given) {
    String mask = given.isNull(1) ? "yyyy-MM-dd" : given.text(1);
    return context.conversions().dateMask(mask).print(file(given).modified().toEpochMilli());
  }

  /** Kettle writes a byte for each character. */
  private void append(Arguments given) throws IOException {
    Files.write(
        path(given, 0),
        required(given, 1).getBytes(StandardCharsets.ISO_8859_1),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  private static void touch(Path file) throws IOException {
    if (Files.exists(file)) {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
    } else {
      Files.createFile(file);
    }
  }

  private void delete(Arguments given) {
    if (isFile(file(given))) {
      FileChanges.delete(file(given));
    }
  }

  /** The third argument allows it to replace the target. */
  private Action transfer(BiConsumer<InputFile, Path> change) {
    return given -> {
      Path target = path(given, 1);
      if (isFile(file(given)) && (given.truth(2) || !Files.exists(target))) {
        change.accept(file(given), target);
      }
    };
  }

  /** The command is split at white space, and sees no shell. Its lines are joined. */
  private String execute(Arguments given) throws IOException {
    StringBuilder output = new StringBuilder();
    List<String> command = List.of(required(given, 0).strip().split("\\s+"));
    new Subprocess(command, FileNames.toPath(".", context.run()), Map.of())
        .run(output::append, context.log()::basic, context);
    return output.toString();
  }

  private static String resolve(Arguments given) {
    try {
      InetAddress address = InetAddress.getByName(given.text(0));
      String found = given.text(1).equals("IP") ? address.getHostName() : address.getHostAddress();
      return found.equals(given.text(0)) ? "-" : found;
    } catch (UnknownHostException e) {
      return "-";
    }
  }

  private InputFile file(Arguments given) {
    return InputFile.named(required(given, 0), context.run());
  }

  private Path path(Arguments given, int index) {
    return FileNames.toPath(required(given, index), context.run());
  }

  private static boolean isFile(InputFile file) {
    return file.exists() && !file.isFolder();
  }

  private static String required(Arguments given, int index) {
    if (given.isNull(index) || given.isUndefined(index)) {
      throw new Failure("argument " + (index + 1) + " is " + given.text(index));
    }
    return given.text(index);
  }
}
