package samovar.talend.runtime;

import java.util.Map;

/**
 * The base of the class that is generated for a job. Its fields have the names under which Talend's
 * own generated code offers them to users' code.
 */
public abstract class GeneratedJob {
  protected final Map<String, Object> globalMap;
  protected final String jobName;
  protected final String jobVersion;
  protected final String projectName;
  protected final String pid;
  protected final String rootPid;
  protected final String fatherPid;
  protected final long startTime = System.currentTimeMillis();
  protected final JobLogger log;
  protected String contextStr = "";

  protected GeneratedJob(JobRun run) {
    globalMap = run.globalMap();
    jobName = run.identity().name();
    jobVersion = run.identity().version();
    projectName = run.identity().project();
    pid = run.pid();
    rootPid = run.rootPid();
    fatherPid = run.fatherPid();
    log = new JobLogger(run.log());
  }

  protected abstract JobContext jobContext();

  /** Hands each subjob that no trigger starts to {@link JobRun#attempt}, in their order. */
  protected abstract void runSubjobs();

  /** Follows the error triggers of a component, and of its subjob. */
  protected abstract void onError(String component);

  /** Whether it has a tBufferOutput. */
  protected abstract boolean buffersRows();

  /** Calls {@link JobRun#carried} for each link. */
  protected abstract void reportLinks();

  /** Runs the subjobs of the catchers that take this kind of event. */
  protected abstract void deliver(String kind);

  /** Whether any catcher takes that kind of {@link Events}. */
  protected abstract boolean catches(String kind);
}
