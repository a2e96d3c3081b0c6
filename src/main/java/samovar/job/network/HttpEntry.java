package samovar.job.network;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import samovar.data.Failure;
import samovar.files.FileNames;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.job.entries.ResultRow;
import samovar.model.Entry;
import samovar.model.EntryContext;
import samovar.model.Result;
import samovar.net.Pair;
import samovar.net.http.Access;
import samovar.net.http.Body;
import samovar.net.http.Call;
import samovar.net.http.Route;
import samovar.net.http.Url;

/**
 * Saves what a URL gives, after a GET or after posting a file.
 *
 * @param forEachRow whether the texts of the transfer are the names of fields in the result rows
 * @param stampExtension what follows the date and time, if they are added to the target's name
 */
public record HttpEntry(
    Transfer transfer,
    boolean forEachRow,
    List<Pair> headers,
    Access access,
    boolean appends,
    boolean addsStamp,
    String stampExtension,
    boolean addsToResult)
    implements Entry {

  /** With an empty {@code upload}, the request is a GET. */
  public record Transfer(String url, String upload, String target) {
    Transfer map(UnaryOperator<String> read) {
      return new Transfer(read.apply(url), read.apply(upload), read.apply(target));
    }
  }

  @Override
  public Result execute(Result previous, EntryContext context) {
    if (!forEachRow) {
      return perform(transfer.map(context::resolve), previous, context);
    }
    Result result = previous.withSuccess(false);
    for (ResultRow row : ResultRow.allOf(previous, context)) {
      Transfer given =
          transfer.map(
              field ->
                  field.equals(transfer.upload()) && row.batch().schema().find(field) < 0
                      ? ""
                      : context.resolve(row.text(field)));
      result = perform(given, result, context);
    }
    return result;
  }

  private Result perform(Transfer given, Result previous, EntryContext context) {
    Path target = FileNames.toPath(given.target() + stamp(context), context.run());
    OutputFile.Mode mode = appends ? OutputFile.Mode.APPEND : OutputFile.Mode.REPLACE;
    try (InputStream content = open(given, context);
        OutputFile file = OutputFile.open(target, mode, true, context.run())) {
      long bytes = content.transferTo(file.stream());
      file.publish();
      context.log().basic("Wrote " + bytes + " bytes to " + target);
    } catch (IOException e) {
      throw Failure.cannot("download to " + target, e);
    }
    List<Result.ResultFile> files = addsToResult ? List.of(context.resultFile(target)) : List.of();
    return previous.plusFiles(files).withSuccess(true);
  }

  private InputStream open(Transfer given, EntryContext context) throws IOException {
    if (given.url().regionMatches(true, 0, "file:", 0, 5)) {
      return InputFile.named(given.url(), context.run()).open();
    }
    boolean posts = !given.upload().isEmpty();
    Route route = access.route(Route.Trust.STANDARD, context);
    Call call = new Call(posts ? "POST" : "GET", Url.of(given.url()), route);
    if (posts) {
      call.body(Body.file(Body.FORM, FileNames.toPath(given.upload(), context.run())));
    }
    for (Pair header : headers) {
      call.headers(
          List.of(new Pair(context.resolve(header.name()), context.resolve(header.text()))));
    }
    return call.loginWhenAsked(access.login(context)).compressed().send(context).contentIfSuccess();
  }

  private String stamp(EntryContext context) {
    if (!addsStamp) {
      return "";
    }
    String now =
        context.conversions().dateMask("_yyyyMMdd_HHmmss").print(System.currentTimeMillis());
    return stampExtension.isEmpty() ? now : now + "." + context.resolve(stampExtension);
  }
}
