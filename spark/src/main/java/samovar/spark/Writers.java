package samovar.spark;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import samovar.data.Schema;
import samovar.files.InputFile;
import samovar.model.Operator;
import samovar.model.Split;
import samovar.model.Step;
import samovar.model.StepContext;

/** Runs each copy of a writer in a task, and commits the files of one attempt of each. */
record Writers(Step writer, Split.ByCopies split, int copies, Driver driver) {
  Computed write(Chain chain, Dataset rows) {
    StepContext context = driver.context();
    HadoopStore hadoop = new HadoopStore();
    // The names go on after this start, which may be that of a folder.
    HadoopFile aside =
        hadoop.anyFile(context.resolve(split.fileName()) + "_", context.run()).parent().newDraft();
    driver.held().own(aside::deleteAll);
    List<Step> steps =
        IntStream.range(0, copies)
            .<Step>mapToObj(copy -> new Copy(writer, copy, copies, aside.name()))
            .toList();
    Parts.Input dealt = new Parts.Input(rows, Exchange.inTurn(rows, copies, driver));
    Computed computed = Computed.of(chain, new Parts(steps, List.of(dealt)), driver);
    for (Computed.Report report : computed.reports()) {
      for (Drafts.Draft draft : report.drafts()) {
        HadoopFile target = hadoop.anyFile(draft.name(), context.run());
        new HadoopFile(target.system(), new Path(draft.location())).replace(target);
        if (split.addsToResult()) {
          InputFile.named(draft.name(), context).addToResult(context);
        }
      }
    }
    return computed;
  }

  private record Copy(Step writer, int number, int count, String folder) implements Step {
    @Override
    public void prepare(StepContext context) {
      context.variables().set(StepContext.COPY_VARIABLE, Integer.toString(number));
      context.variables().set("Internal.Step.Unique.Number", Integer.toString(number));
      context.variables().set("Internal.Step.Unique.Count", Integer.toString(count));
      Drafts.of(context.run()).divertTo(folder, context.run());
      writer.prepare(context);
    }

    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      return writer.bind(inputs, context);
    }
  }
}
