package samovar.server;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import samovar.data.Failure;

/** Answers the paths that start, steer and remove runs. */
record Controls(Orders orders, Uploads uploads, Runs runs, History history) {
  void executeJob(Call call) {
    startAndConfirm(newId(), orders.of(Kind.JOB, call, call.get("rep")), call);
  }

  void runFromRepository(Kind kind, Call call) {
    startAndConfirm(newId(), orders.of(kind, call, orders.options().repository()), call);
  }

  /** Replies at the end of the run, with what that prints. No thread of the server waits for it. */
  void executeTrans(Call call) {
    Order order = orders.of(Kind.TRANS, call, call.get("rep"));
    Call.Body output = call.replyLater();
    ServedRun run = runs.start(newId(), order, output);
    CompletableFuture<Void> unused =
        run.end()
            .thenAccept(
                ended -> {
                  if (ended.status() == Status.FINISHED) {
                    output.finish();
                  } else {
                    call.refuse(
                        HttpStatus.INTERNAL_SERVER_ERROR_500,
                        ended.status().label + ":\n" + run.log().text());
                  }
                });
  }

  void register(Kind kind, Call call) {
    register(call, id -> uploads.addDefinition(id, kind, call));
  }

  void registerPackage(Call call) {
    register(call, id -> uploads.addPackage(id, call));
  }

  /** What was uploaded can be started again and again. */
  void start(Kind kind, Call call) {
    String id = runs.chosenBy(kind, call).id();
    startAndConfirm(
        id,
        uploads
            .orderOf(id)
            .orElseThrow(
                () ->
                    new Refusal(
                        HttpStatus.CONFLICT_409,
                        "this run is no upload that the server still has")),
        call);
  }

  void stop(Kind kind, Call call) {
    String id = runs.chosenBy(kind, call).id();
    runs.live(id).ifPresent(call.isOn("inputOnly") ? ServedRun::stopSources : runs::stop);
    call.confirm(kind.title + " stop requested", id);
  }

  void pause(Call call) {
    RunRecord chosen = runs.chosenBy(Kind.TRANS, call);
    ServedRun run =
        runs.live(chosen.id())
            .filter(found -> chosen.kind() == Kind.TRANS)
            .orElseThrow(
                () ->
                    new Refusal(
                        HttpStatus.CONFLICT_409, "only a transformation that runs can pause"));
    call.confirm(run.togglePause() ? "Transformation paused" : "Transformation resumed", run.id());
  }

  void remove(Kind kind, Call call) {
    RunRecord run = runs.chosenBy(kind, call);
    if (runs.live(run.id()).isPresent() && !run.status().hasEnded()) {
      throw new Refusal(HttpStatus.CONFLICT_409, "it has not ended. Stop it first.");
    }
    history.remove(run.id());
    uploads.remove(run.id());
    call.confirm(kind.title + " removed", run.id());
  }

  /** Steps are prepared as a run starts, and it leaves nothing to clean up. */
  void acknowledge(Call call) {
    call.confirm("Nothing to do", runs.chosenBy(Kind.TRANS, call).id());
  }

  private void register(Call call, Function<String, Order> store) {
    String id = newId();
    try {
      RunRecord run = runs.register(id, store.apply(id));
      call.confirm(run.kind().title + " '" + run.name() + "' was added with id " + id, id);
    } catch (Failure problem) {
      uploads.remove(id);
      throw problem instanceof Refusal
          ? problem
          : new Refusal(HttpStatus.BAD_REQUEST_400, String.valueOf(problem.getMessage()));
    }
  }

  private void startAndConfirm(String id, Order order, Call call) {
    runs.start(id, order, null);
    call.confirm(order.kind().title + " started", id);
  }

  private static String newId() {
    return UUID.randomUUID().toString();
  }
}
