package samovar.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.InputFile;
import samovar.job.JobRunner;
import samovar.job.Restart;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Result;
import samovar.model.Run;

/**
 * Runs a job, from where its last run failed if that is asked for, and keeps the place of a new
 * failure. A run counts as the same if file, working directory, parameters and arguments are.
 */
final class Resumption {
  private static final Duration KEPT_FOR = Duration.ofDays(30);

  private final Job job;
  private final Invocation invocation;
  private final Run run;
  private final Log log;
  private final Path folder;
  private final Path file;

  Resumption(Job job, Request request, Invocation invocation, Run run, Path stateFolder) {
    this.job = job;
    this.invocation = invocation;
    this.run = run;
    log = invocation.log();
    folder = stateFolder.resolve("resume");
    Map<String, String> parameters = new TreeMap<>(request.parameters());
    parameters.keySet().removeIf(Log::isSecret);
    String identity =
        List.of(job.file(), run.settings().workingDirectory(), parameters, request.arguments())
            .toString();
    // A 64-bit name without MessageDigest, which takes long to load.
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    first.update(identity.getBytes(UTF_8));
    second.update(identity.getBytes(UTF_8));
    file = folder.resolve(Long.toHexString(first.getValue() << 32 | second.getValue()) + ".json");
  }

  Result execute(JobRunner runner) {
    Restart from = run.variables().isOn(Request.RESUME) ? saved() : null;
    if (from == null) {
      forget(); // At once: this run may be killed, and its place is not that of an older one.
    }
    JobRunner.Ended ended = runner.execute(job, invocation, from);
    if (ended.restart() != null) {
      save(ended.restart());
    } else {
      forget();
    }
    return ended.result();
  }

  private @Nullable Restart saved() {
    if (!Files.exists(file)) {
      log.write(
          Log.Level.MINIMAL,
          "No failed run with these parameters is on record, so the job starts at its beginning");
      return null;
    }
    Restart restart = new RestartReader(file, run, invocation.parameters()).read();
    log.write(Log.Level.MINIMAL, "Resuming at " + placesIn(restart));
    return restart;
  }

  private void save(Restart restart) {
    try {
      String text = new RestartWriter(run, log).textOf(job, restart);
      FileChanges.createPrivateFolder(folder);
      FileChanges.write(file, text);
      removeOldOnes();
      log.basic("--resume would go on at " + placesIn(restart));
    } catch (Failure problem) {
      forget();
      log.basic("This run cannot be resumed: " + problem.getMessage());
    }
  }

  private void forget() {
    if (Files.exists(file)) {
      FileChanges.delete(InputFile.of(file));
    }
  }

  private void removeOldOnes() {
    long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
    for (File kept : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (kept.lastModified() < oldest) {
        boolean unusedWasThere = kept.delete(); // Another run may be doing the same.
      }
    }
  }

  private static String placesIn(Restart restart) {
    StringJoiner places = new StringJoiner(" and ");
    for (List<Restart.Point> branch : restart.branches()) {
      for (Restart.Point point : branch) {
        Restart.Calls calls = point.calls();
        places.add(
            "["
                + point.entry()
                + "]"
                + (calls.done() == 0 ? "" : ", turn " + (calls.done() + 1))
                + (calls.within() == null ? "" : " > " + placesIn(calls.within())));
      }
    }
    return places.toString();
  }
}
