package samovar.script.direct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;
import org.mozilla.javascript.ast.AstRoot;
import samovar.script.ScriptScope;
import samovar.script.Syntax;

/**
 * A script without loops or functions of its own, as a tree of {@link Term}s. Between {@link #load}
 * and {@link #store} it holds the variables that it names, so no other code may use them then.
 */
public final class DirectScript {
  /** A field of the current row. */
  public interface FieldValue {
    /** As a Java object, and a Double for any number. */
    @Nullable Object bare();

    /** As scripts see it. */
    @Nullable Object wrapped();
  }

  private record Binding(Variable variable, FieldValue field) {}

  private final ScriptScope scope;
  private final Map<String, Variable> variables = new HashMap<>();
  private final List<Variable> declared = new ArrayList<>();
  private final Script body;
  private Binding[] bindings = new Binding[0];
  private boolean hasRun;

  private DirectScript(String name, AstRoot syntax, ScriptScope scope) {
    this.scope = scope;
    Runnable statements = new Statements(name, scope, this::variable, declared::add).of(syntax);
    Script inCall =
        (rhino, globals, self) -> {
          statements.run();
          return Undefined.instance;
        };
    body = (rhino, globals, self) -> ScriptRuntime.doTopCall(inCall, rhino, globals, self, false);
  }

  /** Null if the script needs Rhino. The scope must be as yet untouched by scripts. */
  public static @Nullable DirectScript of(String name, String source, ScriptScope scope) {
    AstRoot syntax = Syntax.parse(source);
    try {
      return syntax == null ? null : new DirectScript(name, syntax, scope);
    } catch (NotDirect e) {
      return null;
    }
  }

  /** Gives a variable the field's value at the start of each run. */
  public void bind(String name, FieldValue field) {
    bindings = Arrays.copyOf(bindings, bindings.length + 1);
    bindings[bindings.length - 1] = new Binding(variable(name), field);
  }

  /** Gives a variable's value as the last run left it, or Rhino's {@code NOT_FOUND}. */
  public Supplier<@Nullable Object> reader(String name) {
    Variable variable = variable(name);
    return () -> variable.exists() ? variable.value() : Scriptable.NOT_FOUND;
  }

  public void load() {
    variables.values().forEach(Variable::load);
  }

  public void run() {
    for (Binding binding : bindings) {
      binding.variable().standFor(binding.field());
    }
    if (!hasRun) {
      hasRun = true;
      declared.stream().filter(v -> !v.exists()).forEach(v -> v.set(Undefined.instance));
    }
    scope.run(body);
  }

  public void store() {
    variables.values().forEach(Variable::store);
  }

  private Variable variable(String name) {
    return variables.computeIfAbsent(name, key -> new Variable(key.intern(), scope.globals()));
  }
}
