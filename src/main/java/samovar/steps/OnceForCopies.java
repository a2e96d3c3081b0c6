package samovar.steps;

import java.util.HashSet;
import java.util.Set;
import samovar.model.StepContext;

/** Work that only the first copy of a step to get there does, such as emptying its table. */
public final class OnceForCopies {
  private final Set<String> done = new HashSet<>();

  private OnceForCopies() {}

  /** The other copies wait here until it is done, or their first rows would be lost. */
  public static void run(StepContext context, Runnable work) {
    context.shared(OnceForCopies.class, OnceForCopies::new).runFor(context.stepName(), work);
  }

  private synchronized void runFor(String step, Runnable work) {
    if (!done.contains(step)) {
      work.run();
      done.add(step);
    }
  }
}
