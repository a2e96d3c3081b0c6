package samovar.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import samovar.data.Suggestions;
import samovar.launch.ExitCode;
import samovar.launch.Host;
import samovar.launch.UsageError;

/** Chooses the command. */
public final class Cli {
  private static final String HELP =
      """
      Samovar runs Pentaho Kettle transformations (.ktr) and jobs (.kjb), and Talend jobs (.item).

      Usage:
        samovar run FILE [OPTION]... [-- ARGUMENT...]
        samovar check PATH... [--json]       say which files and job trees will run, and why not
        samovar fields FILE STEP             list the fields that go into a step and come out
        samovar preview FILE STEP            run what feeds a step, and show its rows
        samovar graph FILE [-o FILE.svg]     draw it
        samovar test FOLDER                  run cases, and compare with what they expect
        samovar diff A B                     compare two files or folders by row and field
        samovar serve --root FOLDER          run files on request, over the protocol of Carte
        samovar carte HOST PORT | FILE.xml   the same with Carte's own arguments; also carte.sh
        samovar pan|kitchen -file=FILE ...   with Kettle's own options; also pan.sh, kitchen.sh
        samovar --help | --version

      Options of run:
        -p NAME=VALUE        set a named parameter, or a context variable (also --context_param)
        --context NAME       choose the context of a Talend job
        --map-path FROM=TO   redirect file names that start with FROM, in any letter case
        --driver JAR         load a JDBC driver from this jar, or folder of jars
        --rows STEP FILE     write the rows that STEP emits to FILE, as JSON Lines
        --expect 'STEP: C'   fail if a row of STEP breaks the condition C
        --report FILE        write a report: JSON for a name that ends in .json, or else HTML
        --level LEVEL        nothing, error, minimal, basic (the default), detailed, debug, rowlevel
        --log-format json    write the log as JSON Lines
        --timeout 10m        stop the run after so long
        --resume             go on with a job from the entry at which it failed
        --secrets PATH       take variables and parameters from a file or folder, and hide them
        --engine spark       run on Spark, with --master URL and perhaps --partitions N
        --explain            say where each step would run, and run nothing
        --as-kettle          where Kettle would silently give a wrong result, warn and give it too
        --debug              add stack traces to errors

      check, fields, preview, test and serve take -p, --context, --map-path, --driver and --secrets too.

      Options of preview, besides --level and --as-kettle:
        -n ROWS, --skip ROWS show so many rows (20), after passing over so many
        --until CONDITION    pause at a row that meets it, as in 'qty > 5'
        --allow-writes       let the steps on the way change files and databases

      Options of test:
        --update             record the outputs as the expected ones
        --only TEXT          run the cases whose names hold the text
        --junit FILE         write the results as JUnit XML

      Options of diff:
        --key F,G            pair rows by these fields, whatever their order
        --any-order          pair rows that are the same, whatever their order
        --tolerance 0.01     let numbers be so far apart
        --ignore F,G         leave these fields out
        --no-header, --separator TEXT, --encoding NAME, -n DIFFERENCES

      Options of serve, besides --timeout, --log-format and --as-kettle:
        --root FOLDER        run only the files in such folders
        --host ADDRESS, --port PORT   listen there (127.0.0.1, 8080)
        --password-file FILE lines 'USER: PASSWORD'; or set SAMOVAR_SERVER_PASSWORD
        --tls KEYSTORE       speak HTTPS; its password is in SAMOVAR_TLS_PASSWORD
        --allow-uploads      run the definitions that clients send
        --repository NAME    the file repository of runJob and runTrans
        --history FOLDER     keep the history there
        --max-runs 16, --keep-runs 10000, --keep-for 30d, --log-lines 5000

      Examples:
        samovar run samples-ktr/filter-orders.ktr
        samovar run load.ktr -p DAY=2024-01-31 --map-path C:/etl=/srv/etl
        samovar run load.ktr --rows "Sort rows" sorted.jsonl
        samovar run nightly.kjb -- first-argument second-argument

      Exit codes: 0 success, 1 errors while running, 2 unexpected, 3 could not prepare,
      7 could not load, 8 unsupported, 9 usage. JAVA_OPTS, TZ and KETTLE_HOME are honoured.
      """;

  private final Host host;

  public Cli(Host host) {
    this.host = host;
  }

  /** Returns the exit code. */
  public int execute(String... args) {
    List<String> words = List.of(args);
    for (KettleTool tool : KettleTool.values()) {
      if (args.length > 0 && args[0].equalsIgnoreCase(tool.title)) {
        return KettleCommand.execute(tool, words.subList(1, words.size()), host);
      }
    }
    return execute(words).number();
  }

  static String version() {
    return requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  private ExitCode execute(List<String> words) {
    List<String> own = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
    if (own.isEmpty()
        || own.contains("--help")
        || own.contains("-h")
        || own.get(0).equals("help")) {
      (own.isEmpty() ? host.err() : host.out()).print(HELP);
      return own.isEmpty() ? ExitCode.USAGE : ExitCode.SUCCESS;
    }
    List<String> rest = words.subList(1, words.size());
    try {
      return switch (words.get(0)) {
        case "--version" -> printVersion();
        case "run" -> new RunCommand(host, rest).execute();
        case "check" -> new CheckCommand(host, rest).execute();
        case "fields" -> new FieldsCommand(host).execute(rest);
        case "preview" -> new PreviewCommand(host, rest).execute();
        case "graph" -> new GraphCommand(host).execute(rest);
        case "test" -> new TestCommand(host, rest).execute();
        case "serve" -> new ServeCommand(host, rest).execute();
        case "carte" -> new CarteCommand(host, rest).execute();
        case "diff" -> new DiffCommand(host, rest).execute();
        default ->
            throw new UsageError(
                "there is no command '"
                    + words.get(0)
                    + "'. "
                    + Suggestions.among(
                        words.get(0),
                        List.of(
                            "run", "check", "fields", "preview", "graph", "test", "diff", "serve",
                            "carte", "pan", "kitchen"),
                        "commands"));
      };
    } catch (UsageError problem) {
      host.err().println("samovar: " + problem.getMessage() + " See samovar --help.");
      return ExitCode.USAGE;
    } catch (OptionsWanted options) {
      host.out().println(options.getMessage());
      return ExitCode.SUCCESS;
    }
  }

  private ExitCode printVersion() {
    host.out().println("samovar " + version());
    return ExitCode.SUCCESS;
  }
}
