package samovar.steps.quality;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import samovar.data.Batch;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Output;
import samovar.model.Rejection;
import samovar.model.RowWise;
import samovar.model.StepContext;

/**
 * Rejects the rows that break a rule.
 *
 * @param reportsAll whether a row is rejected for each violation, and not only for its first
 * @param separator if not null, the violations of a row are joined by this into one rejection
 */
public record Validator(List<Rule> rules, boolean reportsAll, @Nullable String separator)
    implements RowWise {
  @Override
  public List<String> sources() {
    return rules.stream()
        .map(Rule::source)
        .filter(Objects::nonNull)
        .map(Rule.ValueSource::step)
        .distinct()
        .toList();
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    return new Validating(inputs, context);
  }

  private final class Validating implements Operator {
    private final List<String> sources = sources();
    private final Schema schema;
    private final List<RuleChecker> checkers = new ArrayList<>();
    private int sourcesRead;

    Validating(List<Schema> inputs, StepContext context) {
      schema = inputs.get(MAIN);
      for (Rule rule : rules) {
        Schema source =
            rule.source() == null
                ? Schema.EMPTY
                : inputs.get(1 + sources.indexOf(rule.source().step()));
        checkers.add(new RuleChecker(rule, schema, source, context));
      }
    }

    @Override
    public Schema schema() {
      return schema;
    }

    @Override
    public int wants() {
      return sourcesRead < sources.size() ? 1 + sourcesRead : MAIN;
    }

    @Override
    public void ended(int input, Output out) {
      sourcesRead += input == MAIN ? 0 : 1;
    }

    @Override
    public void accept(int input, Batch batch, Output out) {
      if (input != MAIN) {
        checkers.forEach(checker -> checker.allow(sources.get(input - 1), batch));
        return;
      }
      List<RuleChecker.Verdict> verdicts =
          checkers.stream().flatMap(checker -> checker.check(batch).stream()).toList();
      List<Rejection> found = new ArrayList<>();
      out.emit(
          batch.filter(
              row -> {
                found.clear();
                for (int i = 0; i < verdicts.size() && (reportsAll || found.isEmpty()); i++) {
                  if (verdicts.get(i).fails().test(row)) {
                    found.add(verdicts.get(i).why().apply(row));
                  }
                }
                if (!found.isEmpty()) {
                  reported(found).forEach(why -> out.reject(batch, row, why));
                }
                return found.isEmpty();
              }));
    }
  }

  private List<Rejection> reported(List<Rejection> found) {
    if (separator == null) {
      return found;
    }
    return List.of(
        new Rejection(
            found.get(0).cause(),
            found.size(),
            found.stream().map(Rejection::description).collect(Collectors.joining(separator)),
            found.stream().map(Rejection::fields).collect(Collectors.joining(separator)),
            found.stream().map(Rejection::code).collect(Collectors.joining(separator))));
  }
}
