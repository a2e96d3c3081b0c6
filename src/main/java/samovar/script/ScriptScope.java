package samovar.script;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.TopLevel;
import org.mozilla.javascript.WrappedException;
import org.mozilla.javascript.ast.AstNode;
import samovar.data.Failure;
import samovar.model.Context;
import samovar.parallel.Cancelled;

/** The variables that scripts run among. One thread at a time {@linkplain #enter enters} it. */
public final class ScriptScope {
  private static final String UNNAMED = "script";

  /** A thread's stay in a scope. */
  public interface Visit extends AutoCloseable {
    @Override
    void close();
  }

  private final Context owner;
  private final Rhino engine;
  private final ScriptableObject variables = new TopLevel();

  /** By name, for error messages. */
  private final Map<String, String> sources = new HashMap<>();

  /** By source. An error hop may take many errors. */
  private final Map<String, ScriptText> texts = new HashMap<>();

  /** Scripts take the owner's locale and time zone, and stop when it is cancelled. */
  public ScriptScope(Context owner) {
    this.owner = owner;
    engine = owner.run().resources().instance(Rhino.class, Rhino::new);
    try (org.mozilla.javascript.Context rhino = engine.enterContext()) {
      rhino.initStandardObjects(variables);
    }
  }

  /** The step or entry whose scope this thread is in, for the objects that scripts make. */
  public static Context owner() {
    return (Context) rhino().getThreadLocal(Context.class);
  }

  /** Comes before any other call. A thread may enter one scope from within another. */
  public Visit enter() {
    org.mozilla.javascript.Context rhino = engine.enterContext();
    Context outer = (Context) rhino.getThreadLocal(Context.class);
    serve(owner);
    return () -> {
      if (outer != null) {
        serve(outer);
      }
      rhino.close();
    };
  }

  /** Text, numbers and Booleans become JavaScript's own; all else shows its public methods. */
  public void put(String name, @Nullable Object value) {
    variables.put(name, variables, org.mozilla.javascript.Context.javaToJS(value, variables));
  }

  /** As {@link #put}, but text, numbers and Booleans are objects too. */
  public void putObject(String name, @Nullable Object value) {
    variables.put(name, variables, toObject(value));
  }

  public @Nullable Object toObject(@Nullable Object value) {
    return value == null ? null : ScriptRuntime.toObject(rhino(), variables, value);
  }

  public Scriptable globals() {
    return variables;
  }

  /** Adds a function, whose result is treated as by {@link #put}. */
  public void define(String name, Function<@Nullable Object[], @Nullable Object> function) {
    variables.defineProperty(
        name,
        new LambdaFunction(
            variables,
            name,
            1,
            (rhino, scope, self, arguments) ->
                org.mozilla.javascript.Context.javaToJS(function.apply(arguments), variables)),
        ScriptableObject.DONTENUM);
  }

  /** The value of a variable that must exist. */
  public @Nullable Object get(String name) {
    return existing(variables.get(name, variables));
  }

  /** Refuses what Rhino gives for a variable that does not exist. */
  public static @Nullable Object existing(@Nullable Object value) {
    if (Scriptable.NOT_FOUND.equals(value)) {
      throw new Failure("the script has no variable of that name. Declare it with var.");
    }
    return value;
  }

  /** Keeps a script's text for error messages. */
  public void remember(String name, String source) {
    sources.put(name, source);
  }

  /** Compiles a script that will run many times to bytecode. */
  public Script compile(String name, String source) {
    return compile(name, source, true);
  }

  /** Returns the value of the script's last statement. */
  public @Nullable Object run(Script script) {
    try {
      return script.exec(rhino(), variables, variables);
    } catch (RhinoException e) {
      throw failure(e);
    } catch (StackOverflowError e) {
      throw new Failure(
          "the script calls itself without end, or a text is too long for a pattern that repeats a group",
          e);
    }
  }

  /** Interprets a script that runs once. */
  public @Nullable Object run(String name, String source) {
    return run(compile(name, source, false));
  }

  /** Whether the value of a script is true by JavaScript's rules. */
  public boolean test(String source) {
    return ScriptRuntime.toBoolean(run(UNNAMED, source));
  }

  /**
   * The failure for an error that arose in a known part of a {@linkplain #remember known} script.
   */
  public RuntimeException failure(RhinoException e, String name, AstNode within) {
    return failure(e, name, text(name).within(within, e.details()));
  }

  private Script compile(String name, String source, boolean toBytecode) {
    remember(name, source);
    try {
      return engine.compile(name, source, toBytecode, rhino());
    } catch (RhinoException e) {
      throw failure(e);
    }
  }

  private static org.mozilla.javascript.Context rhino() {
    return org.mozilla.javascript.Context.getCurrentContext();
  }

  private static void serve(Context owner) {
    rhino().putThreadLocal(Context.class, owner);
    rhino().setLocale(owner.conversions().locale());
    rhino().setTimeZone(owner.conversions().timeZone());
  }

  private RuntimeException failure(RhinoException e) {
    String name = requireNonNullElse(e.sourceName(), UNNAMED);
    return failure(
        e,
        name,
        e.columnNumber() > 0
            ? new ScriptText.Place(e.lineNumber(), e.columnNumber())
            : text(name).inLine(e.lineNumber(), e.details()));
  }

  private RuntimeException failure(RhinoException e, String name, ScriptText.Place place) {
    Throwable thrown = e instanceof WrappedException wrapped ? wrapped.getWrappedException() : e;
    if (thrown instanceof Cancelled cancelled) {
      return cancelled;
    }
    String title = name.equals(UNNAMED) ? "the script" : "the script '" + name + "'";
    String problem = thrown instanceof Failure ? String.valueOf(thrown.getMessage()) : e.details();
    UserSource source = new UserSource(title, sources.getOrDefault(name, ""));
    return new Failure(source.describe(place.line(), place.column(), problem), e);
  }

  private ScriptText text(String name) {
    return texts.computeIfAbsent(sources.getOrDefault(name, ""), ScriptText::new);
  }
}
