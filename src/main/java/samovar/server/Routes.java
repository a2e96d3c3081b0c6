package samovar.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import samovar.data.Failure;
import samovar.model.Errors;
import samovar.model.Log;

/** Takes each request through the gate, and to what answers its path. */
final class Routes extends Handler.Abstract {
  /** What a path does. */
  private enum Effect {
    /** Tells nothing, so it needs no password. */
    NONE,
    SHOWS,
    CONTROLS,
    STARTS,
    UPLOADS
  }

  private record Route(Effect effect, Consumer<Call> answer) {}

  private final Map<String, Route> routes = new HashMap<>();
  private final Gate gate;
  private final Log log;

  Routes(Gate gate, Views views, Controls controls, Log log) {
    this.gate = gate;
    this.log = log;
    routes.put("/health", new Route(Effect.NONE, views::health));
    routes.put("/metrics", new Route(Effect.SHOWS, views::metrics));
    routes.put("", new Route(Effect.SHOWS, views::server));
    add("status", Effect.SHOWS, views::server);
    add("report", Effect.SHOWS, views::report);
    for (Kind kind : Kind.values()) {
      add(kind.prefix + "Status", Effect.SHOWS, call -> views.run(kind, call));
      add("run" + kind.suffix, Effect.STARTS, call -> controls.runFromRepository(kind, call));
      add("start" + kind.suffix, Effect.CONTROLS, call -> controls.start(kind, call));
      add("stop" + kind.suffix, Effect.CONTROLS, call -> controls.stop(kind, call));
      add("remove" + kind.suffix, Effect.CONTROLS, call -> controls.remove(kind, call));
      add("add" + kind.suffix, Effect.UPLOADS, call -> controls.register(kind, call));
      add("register" + kind.suffix, Effect.UPLOADS, call -> controls.register(kind, call));
    }
    add("executeJob", Effect.STARTS, controls::executeJob);
    add("executeTrans", Effect.STARTS, controls::executeTrans);
    add("startExec", Effect.CONTROLS, call -> controls.start(Kind.TRANS, call));
    add("pauseTrans", Effect.CONTROLS, controls::pause);
    add("prepareExec", Effect.CONTROLS, controls::acknowledge);
    add("cleanupTrans", Effect.CONTROLS, controls::acknowledge);
    add("registerPackage", Effect.UPLOADS, controls::registerPackage);
    add("addExport", Effect.UPLOADS, controls::registerPackage);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    response
        .getHeaders()
        .put(
            "Content-Security-Policy",
            "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'")
        .put("X-Content-Type-Options", "nosniff")
        .put("Referrer-Policy", "same-origin")
        .put("Cache-Control", "no-store");
    Call call = new Call(request, response, callback);
    try {
      String path = Request.getPathInContext(request).replaceFirst("/$", "");
      answer(
          routes.getOrDefault(path, new Route(Effect.SHOWS, Routes::unknown)),
          call,
          request,
          response);
    } catch (Refusal refusal) {
      call.refuse(refusal.status(), String.valueOf(refusal.getMessage()));
    } catch (RuntimeException | Error problem) {
      log.error(Errors.describe(problem, !(problem instanceof Failure)));
      call.refuse(HttpStatus.INTERNAL_SERVER_ERROR_500, Errors.describe(problem, false));
    }
    return true;
  }

  private void answer(Route route, Call call, Request request, Response response) {
    Effect effect = route.effect();
    call.answerInXml(true); // Clients parse a refusal, and it is not yet known what they ask for.
    if (effect != Effect.NONE) {
      gate.admit(request, response, effect != Effect.SHOWS);
    }
    if (!List.of("GET", "POST", "PUT").contains(request.getMethod())
        && effect.compareTo(Effect.SHOWS) > 0) {
      throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "this path takes GET or POST");
    }
    call.readParameters(effect != Effect.UPLOADS);
    call.answerInXml(effect == Effect.STARTS || effect == Effect.UPLOADS || call.isOn("xml"));
    route.answer().accept(call);
  }

  private void add(String name, Effect effect, Consumer<Call> answer) {
    routes.put("/kettle/" + name, new Route(effect, answer));
  }

  private static void unknown(Call call) {
    throw new Refusal(HttpStatus.NOT_FOUND_404, "the server has no such path");
  }
}
