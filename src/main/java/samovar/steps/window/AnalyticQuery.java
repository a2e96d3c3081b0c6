package samovar.steps.window;

import java.util.ArrayList;
import java.util.List;
import samovar.data.Schema;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/** Adds values from earlier and later rows of the same run of equal group fields. */
public record AnalyticQuery(List<String> groupFields, List<Lookup> lookups) implements Step {
  /** A new field with the {@code subject} of the row that is {@code offset} rows later. */
  public record Lookup(String name, String subject, long offset) {}

  @Override
  public Split split() {
    return new Split.ByRuns(Split.Keying.of(groupFields));
  }

  @Override
  public Operator bind(List<Schema> inputs, StepContext context) {
    Schema input = inputs.get(Operator.MAIN);
    List<Neighbours.Shift> shifts = new ArrayList<>();
    for (Lookup lookup : lookups) {
      int index = input.indexOf(lookup.subject());
      shifts.add(
          new Neighbours.Shift(
              index, lookup.offset(), input.field(index).withName(lookup.name()).withOrigin("")));
    }
    return new Neighbours(input, groupFields, shifts, context);
  }
}
