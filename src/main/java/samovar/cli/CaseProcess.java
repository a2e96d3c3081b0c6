package samovar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import samovar.compare.Case;
import samovar.compare.Trial;
import samovar.data.Failure;
import samovar.launch.Host;
import samovar.parallel.Cancellation;

/**
 * Runs a case in a process of its own.
 *
 * @param words those of {@code samovar test}, some of whose options are passed on
 */
record CaseProcess(Host host, CommandWords words) implements Trial.Runner {
  @Override
  public Trial.Ended run(Case subject, List<String> caseWords, Path folder) throws IOException {
    List<String> command = new ArrayList<>(javaFor(subject));
    command.add(caseWords.get(0));
    command.addAll(passedOn());
    command.addAll(caseWords.subList(1, caseWords.size()));
    Path out = folder.resolveSibling("out");
    Path log = folder.resolveSibling("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(log.toFile())
            .start();
    process.getOutputStream().close();
    await(process, subject.allowedTime());
    return new Trial.Ended(
        process.exitValue(), Files.readAllBytes(out), new String(Files.readAllBytes(log), UTF_8));
  }

  /** With the options of this process, so that a case starts as fast. */
  private static List<String> javaFor(Case subject) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-Dsamovar.terminal=false",
            "-Duser.timezone=" + subject.timeZone(),
            "-Duser.language=en",
            "-Duser.country=US"));
    Pattern.compile("\\S+")
        .matcher(subject.javaOptions())
        .results()
        .forEach(option -> command.add(option.group()));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    return command;
  }

  private List<String> passedOn() {
    List<String> options = new ArrayList<>();
    for (String option : List.of("param", "context", "context_param", "map-path")) {
      words.values(option).forEach(value -> options.addAll(List.of("--" + option, value)));
    }
    for (String option : List.of("driver", "secrets")) {
      for (String name : words.values(option)) {
        options.addAll(List.of("--" + option, host.workingDirectory().resolve(name).toString()));
      }
    }
    return options;
  }

  private void await(Process process, Duration allowed) {
    try (Cancellation.Registration unused = host.cancellation().onCancel(process::destroy)) {
      process.onExit().completeOnTimeout(process, allowed.toMillis(), TimeUnit.MILLISECONDS).join();
    }
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
      throw new Failure("it has not ended within " + allowed.toSeconds() + " seconds");
    }
  }
}
