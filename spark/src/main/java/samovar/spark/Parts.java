package samovar.spark;

import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import samovar.data.Schema;
import samovar.model.Step;

/**
 * The work of a step, cut up.
 *
 * @param steps what each part runs
 * @param inputs by the step's numbers for them
 */
record Parts(List<Step> steps, List<Input> inputs) {
  /**
   * An input with a partition for each part.
   *
   * @param isBroadcast whether each partition has all its rows
   */
  record Input(Schema schema, JavaRDD<Block> blocks, boolean isBroadcast) {
    Input(Dataset whole, JavaRDD<Block> blocks) {
      this(whole.schema(), blocks, false);
    }
  }

  /** The same step for each partition of the inputs. */
  static Parts of(Step step, List<Input> inputs) {
    return new Parts(Collections.nCopies(inputs.get(0).blocks().getNumPartitions(), step), inputs);
  }
}
