package samovar.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.cli.Options;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.files.FileTrees;
import samovar.inspect.Checker;
import samovar.inspect.FileReport;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.Launch;
import samovar.launch.Request;
import samovar.launch.UsageError;
import samovar.model.Errors;
import samovar.model.Loader;
import samovar.model.Log;
import samovar.model.Run;
import samovar.parallel.Cancelled;

/** {@code samovar check}: says which files and job trees will run. */
final class CheckCommand {
  private final Host host;
  private final CommandWords words;

  CheckCommand(Host host, List<String> given) {
    this.host = host;
    words = CommandWords.parse(given, new Options().addOption(null, "json", false, ""));
    if (words.operands().isEmpty()) {
      throw new UsageError("check needs a file or a folder.");
    }
  }

  ExitCode execute() {
    Log log = Log.silent();
    Request request = RunOptions.requestOf(words);
    try (Launch launch = new Launch(host, request, log)) {
      Loader loader = launch.loader(null);
      List<Path> files = find(loader, launch.run());
      Checker.Report report = new Checker(launch.run(), launch.invocation(loader)).check(files);
      CheckPrinter printer = new CheckPrinter(report, host);
      if (words.has("json")) {
        printer.printJson();
      } else {
        printer.printText();
      }
      return codeFor(report);
    } catch (UsageError problem) {
      throw problem;
    } catch (Cancelled e) {
      return ExitCode.FAILED;
    } catch (RuntimeException | Error problem) {
      host.err().println("samovar: " + log.censor(Errors.describe(problem, request.debug())));
      return Launch.codeFor(problem, ExitCode.NOT_LOADED);
    }
  }

  /** A file that is named is checked whatever it is called. */
  private List<Path> find(Loader loader, Run run) {
    Set<Path> found = new TreeSet<>();
    for (String name : words.operands()) {
      Path path = FileNames.toPath(name, run);
      if (!Files.exists(path)) {
        throw new Failure("there is no file or folder " + path);
      }
      if (Files.isDirectory(path)) {
        addFilesIn(path, loader, found);
      } else {
        found.add(path);
      }
    }
    if (found.isEmpty()) {
      throw new Failure(
          "there is no transformation or job in " + String.join(", ", words.operands()));
    }
    return List.copyOf(found);
  }

  private void addFilesIn(Path folder, Loader loader, Set<Path> found) {
    try {
      for (Path file : FileTrees.filesIn(folder, this::reportUnreadable)) {
        if (Files.isRegularFile(file) && loader.recognizes(file)) {
          found.add(file);
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("read " + folder, e);
    }
  }

  private void reportUnreadable(Path file, IOException problem) {
    host.err().println("samovar: " + Failure.cannot("read " + file, problem).getMessage());
  }

  /** The files that trees call count too, also where they lie outside the paths. */
  private static ExitCode codeFor(Checker.Report report) {
    List<FileReport> files = new ArrayList<>(report.files());
    report.trees().forEach(tree -> files.addAll(tree.files()));
    if (files.stream().anyMatch(file -> file.status() == FileReport.Status.UNREADABLE)) {
      return ExitCode.NOT_LOADED;
    }
    if (files.stream().anyMatch(file -> file.status() == FileReport.Status.UNSUPPORTED)) {
      return ExitCode.UNSUPPORTED;
    }
    return files.stream().anyMatch(FileReport::hasErrors) ? ExitCode.FAILED : ExitCode.SUCCESS;
  }
}
