import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A command that has ended well, with all that it printed. */
record Command(Timing timing, String output) {
  static final String SAMOVAR = Path.of("samovar").toAbsolutePath().toString();

  private static final int LIMIT_SECONDS = 120;
  private static final int SHOWN_CHARACTERS = 1500;

  /** Java cannot ask for the processor time of a child that has ended, but a shell can. */
  private static final String WITH_TIMES = "\"$@\" >output.log 2>&1; code=$?; times; exit $code";

  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

  static Command run(Path folder, List<String> words) throws IOException, InterruptedException {
    List<String> timed = new ArrayList<>(List.of("sh", "-c", WITH_TIMES, "sh"));
    timed.addAll(words);
    long start = System.nanoTime();
    Process process = inFolder(folder, timed).start();
    process.getOutputStream().close();
    if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      throw new IOException("it took more than " + LIMIT_SECONDS + " seconds");
    }
    double wall = (System.nanoTime() - start) / 1e9;
    String output = Files.readString(folder.resolve("output.log"));
    if (process.exitValue() != 0) {
      String shown = output.substring(0, Math.min(output.length(), SHOWN_CHARACTERS));
      throw new IOException("exit code " + process.exitValue() + "\n" + shown);
    }
    double cpu =
        TIME.matcher(new String(process.getInputStream().readAllBytes()))
            .results()
            .mapToDouble(
                time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
            .sum();
    return new Command(new Timing(wall, cpu), output);
  }

  /** With a time zone that has summer time, and none of the user's own Kettle settings. */
  static ProcessBuilder inFolder(Path folder, List<String> words) {
    ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().put("TZ", "Europe/Berlin");
    command.environment().put("LC_ALL", "C.UTF-8");
    command.environment().put("KETTLE_HOME", folder.toString());
    command.environment().put("SAMOVAR_STATE", folder.toString());
    command.environment().put("SAMOVAR_CACHE", folder.resolveSibling("cache").toString());
    return command;
  }
}
