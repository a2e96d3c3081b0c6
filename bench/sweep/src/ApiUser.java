import java.nio.file.Path;
import java.util.concurrent.atomic.LongAdder;
import samovar.api.Flow;
import samovar.api.RunOutcome;

/** Runs a file through the Java API, and counts the rows of a step that have a name. */
public final class ApiUser {
  public static void main(String[] args) throws Exception {
    LongAdder named = new LongAdder();
    RunOutcome outcome =
        Flow.load(Path.of(args[0]))
            .newRun()
            .onRow(args[1], row -> named.add(row.get("name", String.class) == null ? 0 : 1))
            .run();
    System.out.println(outcome.succeeded() ? named + " rows" : outcome.errors());
  }
}
