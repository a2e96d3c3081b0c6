package samovar.job;

import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Result;

/** Runs the files that one execution of an entry calls, but for those that an earlier run has. */
final class CallTally {
  private final JobRunner runner;
  private final Restart.Calls earlier;
  private Restart.Calls reached;
  private long turn;

  CallTally(JobRunner runner, Restart.Calls earlier) {
    this.runner = runner;
    this.earlier = earlier;
    reached = earlier;
  }

  Result call(Definition definition, Invocation invocation) {
    turn++;
    if (turn <= earlier.done()) {
      return (turn == earlier.done() ? earlier : Restart.Calls.NONE).result();
    }
    JobRunner.Ended ended =
        runner.execute(
            definition, invocation, turn == earlier.done() + 1 ? earlier.within() : null);
    reached =
        ended.result().succeeded()
            ? new Restart.Calls(turn, reached.result().followedBy(ended.result()), null)
            : new Restart.Calls(reached.done(), reached.result(), ended.restart());
    return ended.result();
  }

  Restart.Calls reached() {
    return reached;
  }
}
