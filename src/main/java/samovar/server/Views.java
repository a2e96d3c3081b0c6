package samovar.server;

import java.util.List;
import org.eclipse.jetty.http.HttpStatus;

/** Answers the paths that only show something. */
record Views(Runs runs, History history) {
  private static final int LISTED_RUNS = 200;

  void health(Call call) {
    if (history.works()) {
      call.reply(Call.TEXT, "OK\n");
    } else {
      call.reply(HttpStatus.SERVICE_UNAVAILABLE_503, Call.TEXT, "The history cannot be written\n");
    }
  }

  void metrics(Call call) {
    call.reply(Call.TEXT + "; version=0.0.4", runs.metrics());
  }

  void server(Call call) {
    List<RunRecord> newest = runs.newest(LISTED_RUNS);
    if (call.wantsXml()) {
      call.reply(Call.XML, CarteXml.server(newest));
    } else {
      call.reply(Call.HTML, StatusPages.server(newest));
    }
  }

  void run(Kind kind, Call call) {
    // The status before the log: a client that is told of the end asks for no more lines.
    RunRecord run = runs.chosenBy(kind, call);
    String from = call.get("from");
    RunLog.Excerpt log =
        runs.logOf(run.id()).from(from.matches("\\d{1,18}") ? Long.parseLong(from) : 0);
    if (call.wantsXml()) {
      call.reply(Call.XML, CarteXml.run(kind, run, log));
    } else {
      call.reply(Call.HTML, StatusPages.run(run, log));
    }
  }

  void report(Call call) {
    call.reply(
        Call.HTML,
        history
            .reportOf(call.required("id"))
            .orElseThrow(
                () ->
                    new Refusal(
                        HttpStatus.NOT_FOUND_404, "no run with this id has left a report")));
  }
}
