package samovar.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Guard;
import samovar.data.convert.Conversions;
import samovar.model.Child;
import samovar.model.Counters;
import samovar.model.Definition;
import samovar.model.Invocation;
import samovar.model.Job;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Operator;
import samovar.model.Partitioning;
import samovar.model.Resources;
import samovar.model.Result;
import samovar.model.ResultCollector;
import samovar.model.Run;
import samovar.model.StepContext;
import samovar.model.Transformation;
import samovar.model.Variables;
import samovar.parallel.Cancellation;

/** The {@link StepContext} of one copy. */
final class CopyContext implements StepContext {
  private final Execution execution;
  private final Scope scope;
  private final Transformation.Node node;
  private final int copy;
  private final int copies;
  private final Inbox inbox;
  private final List<StepCopy> awaited = new ArrayList<>();
  private final Variables variables;
  private final Log log;
  private final Guard guard;
  private final Conversions conversions;
  private final Counters counters;
  private final Resources resources = new Resources();
  private @Nullable Consumer<Failure> badRows;
  private boolean mayConnect = true;

  CopyContext(
      Execution execution,
      Scope scope,
      Transformation.Node node,
      int copy,
      int copies,
      Inbox inbox,
      Counters counters) {
    this.execution = execution;
    this.scope = scope;
    this.counters = counters;
    this.node = node;
    this.copy = copy;
    this.copies = copies;
    log = scope.invocation().log().about(scope.qualified(node.name()) + "." + copy);
    this.inbox = inbox;
    guard = execution.run().guard(log);
    conversions = execution.run().conversions(guard);
    variables = scope.variables().child();
    variables.set("Internal.Step.Name", node.name());
    variables.set(COPY_VARIABLE, Integer.toString(copy));
    variables.set("Internal.Step.Unique.Number", Integer.toString(copy));
    variables.set("Internal.Step.Unique.Count", Integer.toString(copies));
    if (node.partitioning() != null) {
      variables.set(Partitioning.ID_VARIABLE, node.partitioning().ids().get(copy));
      variables.set("Internal.Step.Partition.Number", (copy < 10 ? "0" : "") + copy);
    }
  }

  Scope scope() {
    return scope;
  }

  /** Takes the place of failing, for the rows that are rejected without an error hop. */
  void tolerateBadRows(Consumer<Failure> badRows) {
    this.badRows = badRows;
  }

  void badRow(Failure problem) {
    if (badRows == null) {
      throw problem;
    }
    badRows.accept(problem);
  }

  void setMayConnect(boolean mayConnect) {
    this.mayConnect = mayConnect;
  }

  @Override
  public boolean mayConnect() {
    return mayConnect;
  }

  Resources resources() {
    return resources;
  }

  @Override
  public Observer observer() {
    return execution.engine().observer();
  }

  @Override
  public Run run() {
    return execution.run();
  }

  @Override
  public Transformation transformation() {
    return scope.transformation();
  }

  @Override
  public Invocation invocation() {
    return scope.invocation();
  }

  @Override
  public String stepName() {
    return node.name();
  }

  @Override
  public int copy() {
    return copy;
  }

  @Override
  public int copies() {
    return copies;
  }

  @Override
  public boolean hasInput() {
    return inbox.inlet(Operator.MAIN).isConnected();
  }

  @Override
  public String inputName(int input) {
    return inbox.inlet(input).producerName();
  }

  /** Wiring fills the list. */
  @Override
  public List<StepCopy> awaited() {
    return awaited;
  }

  @Override
  public boolean hasErrorHop() {
    return node.errorHop() != null || badRows != null;
  }

  @Override
  public boolean mustWriteInPlace() {
    return scope.mustWriteInPlace(node.name());
  }

  @Override
  public Variables variables() {
    return variables;
  }

  @Override
  public Conversions conversions() {
    return conversions;
  }

  @Override
  public Guard guard() {
    return guard;
  }

  @Override
  public Log log() {
    return log;
  }

  @Override
  public Counters counters() {
    return counters;
  }

  @Override
  public ResultCollector result() {
    return scope.result();
  }

  @Override
  public Cancellation cancellation() {
    return execution.cancellation();
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    return resources.own(resource);
  }

  @Override
  public <T> T local(Class<T> type, Supplier<T> create) {
    return resources.instance(type, create);
  }

  @Override
  public <T> T shared(Class<T> type, Supplier<T> create) {
    return scope.resources().instance(type, create);
  }

  @Override
  public int workingCopies() {
    return (int)
        execution.copies().stream()
            .filter(other -> !other.hasEnded() && !other.parker().isWaiting())
            .count();
  }

  @Override
  public @Nullable Resources transaction() {
    if (!transformation().transactional()) {
      return null;
    }
    CopyContext host = scope.host();
    Resources outer = host == null ? null : host.transaction();
    if (outer == null) {
      outer = scope.invocation().transaction();
    }
    return outer != null ? outer : scope.resources();
  }

  @Override
  public void stop(Stop how) {
    execution.stop(how);
  }

  @Override
  public void fail(Throwable problem) {
    execution.copies().stream()
        .filter(owner -> owner.context() == this)
        .forEach(owner -> execution.fail(owner, problem));
  }

  @Override
  public Result call(Definition definition, Invocation invocation) {
    if (!(definition instanceof Transformation transformation)) {
      return execution.engine().execute((Job) definition, invocation);
    }
    Outcome outcome = execution.engine().execute(transformation, invocation);
    outcome.throwIfRefused(transformation);
    if (outcome.stoppedSafely()) {
      stop(Stop.SAFELY);
    }
    return outcome.result();
  }

  @Override
  public Child start(Child.Plan plan, Child.@Nullable Rounds rounds) {
    return own(new ChildExecution(execution.engine(), this, plan, rounds));
  }
}
