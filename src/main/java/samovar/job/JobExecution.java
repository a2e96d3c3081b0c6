package samovar.job;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.model.Definition;
import samovar.model.EntryContext;
import samovar.model.Errors;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Journal;
import samovar.model.Log;
import samovar.model.LogTail;
import samovar.model.Resources;
import samovar.model.Result;
import samovar.model.Run;
import samovar.model.Unsupported;
import samovar.model.Variables;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;

/** One execution of a job: what its branches share, and how one entry is run. */
final class JobExecution {
  private final JobRunner runner;
  private final Job job;
  private final Invocation invocation;
  private final Variables variables;
  private final Log log;
  private final Journal.Page page;
  private final Setbacks setbacks;

  /** By entry, and only if the job keeps a journal: results can be large. */
  private final Map<Job.Node, Result> lastResults =
      Collections.synchronizedMap(new IdentityHashMap<>());

  private final Cancellation cancellation = new Cancellation();

  /** Only in the outermost transactional job. */
  private volatile @Nullable Resources ownTransaction;

  JobExecution(JobRunner runner, Job job, Invocation invocation) {
    this.runner = runner;
    this.job = job;
    page = job.journal().newPage();
    this.invocation = invocation.withLog(page.listenTo(invocation.log()));
    log = this.invocation.log().about(job.name());
    variables = job.variablesFor(invocation.caller(), invocation.parameters());
    setbacks = new Setbacks(job, variables);
  }

  Job job() {
    return job;
  }

  JobRunner runner() {
    return runner;
  }

  Variables variables() {
    return variables;
  }

  Setbacks setbacks() {
    return setbacks;
  }

  boolean isStopped() {
    return cancellation.isCancelled();
  }

  void check() {
    for (Job.Node node : job.entries()) {
      try {
        node.entry().check(contextOf(node, log, new CallTally(runner, Restart.Calls.NONE)));
      } catch (Failure problem) {
        log.warn(placeOf(node) + " will fail if it is reached: " + problem.getMessage());
      }
    }
  }

  JobRunner.Ended execute(@Nullable Restart from) {
    try {
      page.begin(job, runner.run(), invocation, variables);
      page.follow(() -> Result.EMPTY, this::parts);
      Result result = walk(from);
      page.end(result, isStopped(), this::parts);
      // What a transactional job has done is rolled back, so it starts again.
      return new JobRunner.Ended(
          result, result.succeeded() || job.transactional() ? null : setbacks.restart());
    } catch (Failure problem) {
      log.error(job.file().getFileName() + ": " + problem.getMessage());
      return new JobRunner.Ended(invocation.previous().failed(), from);
    }
  }

  private List<Journal.Part> parts() {
    return job.entries().stream()
        .map(node -> new Journal.Part(node.name(), 0, lastResults.getOrDefault(node, Result.EMPTY)))
        .toList();
  }

  private Result walk(@Nullable Restart from) {
    log.write(Log.Level.MINIMAL, "Start of job execution");
    Result result;
    try (Cancellation.Registration unused =
        invocation.cancellation().onCancel(cancellation::cancel)) {
      result = from == null ? walkFromStart() : resume(from);
      while (job.repeats() && !isStopped()) {
        result = walkFromStart();
      }
    }
    log.write(Log.Level.MINIMAL, "Job execution finished");
    return invocation.cancellation().isCancelled() ? result.failed() : result;
  }

  private Result walkFromStart() {
    setbacks.clear();
    return job.transactional() && invocation.transaction() == null ? walkAndCommit() : walkOnce();
  }

  private Result walkOnce() {
    Branch.Visit start =
        new Branch.Visit(job.entries().get(0), invocation.previous(), 0, null, Restart.Calls.NONE);
    return new Branch(this).walk(List.of(List.of(start)));
  }

  /** Each entry that had failed must succeed now, and not just the last of them. */
  private Result resume(Restart from) {
    Result result = new Branch(this).walk(setbacks.resume(from));
    return result.succeeded() && setbacks.leftAny() ? result.failed() : result;
  }

  private Result walkAndCommit() {
    try (Resources own = new Resources()) {
      ownTransaction = own;
      Result result = walkOnce();
      if (result.succeeded() && result.errors() == 0 && !isStopped()) {
        own.commit();
      }
      return result;
    } catch (Failure problem) {
      log.error(job.file().getFileName() + ": " + problem.getMessage());
      return invocation.previous().failed();
    }
  }

  /** Throws nothing: whatever goes wrong is logged, and is the entry's result. */
  Result runEntry(Branch.Visit visit, CallTally calls) {
    Job.Node node = visit.node();
    boolean isStart = visit.depth() == 0;
    if (!isStart) {
      log.basic("Starting entry [" + node.name() + "]");
    }
    runner.engine().observer().started(job, node.name());
    long start = System.nanoTime();
    LogTail tail = new LogTail();
    Log entryLog = log.about(node.name()).alsoTo(tail::add, Log.Level.BASIC);
    Result result;
    try {
      result = node.entry().execute(visit.previous(), contextOf(node, entryLog, calls));
    } catch (Cancelled e) {
      result = visit.previous().failed();
    } catch (RuntimeException | Error problem) {
      if (problem instanceof Unsupported) {
        runner.noteRefusal();
      } else if (!(problem instanceof Failure)) {
        runner.noteCrash();
      }
      entryLog.error(
          placeOf(node) + ": " + Errors.describe(problem, runner.run().settings().debug()));
      result = visit.previous().failed();
    }
    if (!isStart) {
      log.basic("Finished job entry [" + node.name() + "] (result=[" + result.succeeded() + "])");
    }
    runner.engine().observer().ended(job, node.name(), result, System.nanoTime() - start);
    result = result.withFigure(Result.Figure.ENTRY_NUMBER, visit.depth()).withLogText(tail.text());
    if (!job.journal().equals(Journal.NONE)) {
      lastResults.put(node, result);
    }
    return result;
  }

  private String placeOf(Job.Node node) {
    return job.file().getFileName() + ", entry '" + node.name() + "'";
  }

  private EntryContext contextOf(Job.Node node, Log entryLog, CallTally calls) {
    Conversions conversions = runner.run().conversions(runner.run().guard(entryLog));
    Invocation given = ownTransaction == null ? invocation : invocation.within(ownTransaction);
    return new Given(
        runner.run(),
        calls,
        job,
        given,
        node.name(),
        variables,
        conversions,
        entryLog,
        cancellation);
  }

  private record Given(
      Run run,
      CallTally calls,
      Job job,
      Invocation invocation,
      String entryName,
      Variables variables,
      Conversions conversions,
      Log log,
      Cancellation cancellation)
      implements EntryContext {
    @Override
    public Result call(Definition definition, Invocation called) {
      return calls.call(definition, called.within(invocation.transaction()));
    }

    @Override
    public @Nullable Resources transaction() {
      return job.transactional() ? invocation.transaction() : null;
    }
  }
}
