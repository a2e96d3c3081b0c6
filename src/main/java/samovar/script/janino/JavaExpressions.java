package samovar.script.janino;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Column;
import samovar.data.ColumnBuilder;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Context;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.script.api.CodeOwner;
import samovar.script.api.JavaTypes;

/**
 * A step's Java expressions, ready to run over batches. Each is a static method of the fields that
 * it names, and a generated loop reads those from typed columns. For one thread.
 */
public final class JavaExpressions {
  /**
   * An expression, whose result later ones can read.
   *
   * @param declared the type that its value must have
   * @param place the index of the field that takes the value
   */
  public record Expression(JavaSource source, Type declared, int place) {}

  /** A column for each expression. A row that was rejected has null in all of them. */
  public record Results(List<Column> columns, BitSet rejected) {}

  private static final String CLASS_PREFIX = "Expression$";

  private final List<Expression> expressions;
  private final Schema output;
  private final int inputSize;
  private final Context context;
  private final SortedSet<Integer> named = new TreeSet<>();
  private final RowLoop loop;

  /** The fields of {@code output} start with the {@code inputSize} of the input. */
  public JavaExpressions(
      List<Expression> expressions, Schema output, int inputSize, Context context) {
    this.expressions = expressions;
    this.output = output;
    this.inputSize = inputSize;
    this.context = context;
    JavaCompiler compiler = JavaCompiler.of(context);
    ClassLoader loader = compiler.libraries();
    List<String> calls = new ArrayList<>();
    for (Expression expression : expressions) {
      Set<String> names = expression.source().simpleNames();
      Map<String, Class<?>> parameters = new LinkedHashMap<>();
      StringJoiner arguments = new StringJoiner(", ", "(", ")");
      for (int i = 0; i < output.size(); i++) {
        if (names.contains(output.field(i).name())) {
          named.add(i);
          parameters.put(output.field(i).name(), JavaTypes.classOf(output.field(i).type()));
          arguments.add("v" + i);
        }
      }
      String name = CLASS_PREFIX + calls.size();
      loader = compiler.expression(name, expression.source(), parameters, loader).getClassLoader();
      calls.add(name + "." + JavaCompiler.EXPRESSION_METHOD + arguments);
    }
    JavaSource source = new JavaSource("the loop over the rows", loopSource(calls));
    loop = instantiate(compiler.body("Loop", RowLoop.class, source, "", Set.of(), loader));
    loop.start(expressions, output);
  }

  /** A row that fails is rejected at once, with the error code. */
  public Results evaluate(Batch batch, Output out, String errorCode) {
    BitSet rejected = new BitSet();
    NavigableMap<Integer, Failure> unreadable = new TreeMap<>();
    Column[] columns = new Column[inputSize];
    named.headSet(inputSize).forEach(i -> columns[i] = batch.column(i, unreadable::putIfAbsent));
    ColumnBuilder[] results = new ColumnBuilder[expressions.size()];
    Arrays.setAll(
        results,
        i -> ColumnBuilder.of(output.field(expressions.get(i).place()).type(), batch.size()));
    for (loop.row = 0; loop.row < batch.size(); loop.row++) {
      Integer next = unreadable.ceilingKey(loop.row);
      Failure problem = run(columns, results, next == null ? batch.size() : next);
      problem = problem == null ? unreadable.get(loop.row) : problem;
      if (problem != null) {
        rejected.set(loop.row);
        out.reject(batch, loop.row, Rejection.of(problem, errorCode));
        Stream.of(results).forEach(result -> result.add(null));
      }
    }
    return new Results(Stream.of(results).map(ColumnBuilder::build).toList(), rejected);
  }

  /** Null if the loop reached its end. */
  private @Nullable Failure run(Column[] columns, ColumnBuilder[] results, int end) {
    try (CodeOwner unused = CodeOwner.enter(context)) {
      loop.run(columns, results, end);
      return null;
    } catch (Exception | StackOverflowError | LinkageError e) {
      int line =
          Stream.of(e.getStackTrace())
              .mapToInt(frame -> JavaCompiler.lineIn(CLASS_PREFIX + loop.expression, frame))
              .filter(found -> found > 0)
              .findFirst()
              .orElse(1);
      return new Failure(expressions.get(loop.expression).source().describe(e, line), e);
    }
  }

  private String loopSource(List<String> calls) {
    StringJoiner code = new StringJoiner("\n");
    code.add("import samovar.data.*;");
    code.add(
        "public void run(Column[] columns, ColumnBuilder[] results, int end) throws Exception {");
    code.add("for (; row < end; row++) {");
    for (int field : named) {
      code.add(className(field) + " v" + field + " = " + reading(field) + ";");
    }
    for (int i = 0; i < calls.size(); i++) {
      int place = expressions.get(i).place();
      code.add("expression = " + i + ";");
      code.add("Object r" + i + " = checked(" + calls.get(i) + ");");
      if (named.contains(place)) {
        code.add("v" + place + " = (" + className(place) + ") r" + i + ";");
      }
    }
    for (int i = 0; i < calls.size(); i++) {
      boolean isTemporal = output.field(expressions.get(i).place()).type().isTemporal();
      String value = isTemporal ? "stored(r" + i + ", " + i + ")" : "r" + i;
      code.add("results[" + i + "].add(" + value + ");");
    }
    return code.add("}}").toString();
  }

  private String reading(int field) {
    if (field >= inputSize) {
      return "null";
    }
    String column = "columns[" + field + "]";
    Type type = output.field(field).type();
    return switch (type) {
      case STRING, NONE -> "((TextColumn) " + column + ").get(row)";
      case NUMBER -> "((DoubleColumn) " + column + ").get(row)";
      case INTEGER -> "integer((LongColumn) " + column + ", row)";
      default -> "(" + className(field) + ") object(" + column + ", row, Type." + type.name() + ")";
    };
  }

  private String className(int field) {
    return JavaTypes.classOf(output.field(field).type()).getTypeName();
  }

  private static RowLoop instantiate(Class<?> loop) {
    try {
      return (RowLoop) loop.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the generated loop cannot be made", e);
    }
  }
}
