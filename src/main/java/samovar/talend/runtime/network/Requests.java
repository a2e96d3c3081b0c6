package samovar.talend.runtime.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.text.WholeText;
import samovar.model.Run;
import samovar.net.http.Body;
import samovar.net.http.Call;
import samovar.net.http.Reply;
import samovar.talend.runtime.JobRun;

/** What tREST and tHttpRequest do. */
public final class Requests {
  /** The row of tREST. The code is null if all went well. */
  public record RestRow(@Nullable String body, @Nullable Integer errorCode) {}

  private Requests() {}

  public static RestRow rest(JobRun job, Call call, @Nullable String body) {
    if (body != null) {
      call.body(Body.text(requireNonNullElse(call.header("Content-Type"), "text/plain"), body));
    }
    try (Reply reply = call.send(job.context())) {
      boolean isEmpty = reply.status() == 204;
      return new RestRow(
          isEmpty ? null : reply.text(UTF_8),
          reply.isSuccess() && !isEmpty ? null : reply.status());
    }
  }

  /**
   * The content of the reply, which also goes into a file if one is named.
   *
   * @param wantsText false if no row leads on, so that a download is never held in memory
   */
  public static String content(
      JobRun job,
      String component,
      Call call,
      @Nullable Path file,
      boolean createsFolder,
      boolean wantsText) {
    job.globalMap().put(component + "_CONNECTED", false);
    try (Reply reply = call.send(job.context())) {
      job.globalMap().put(component + "_CONNECTED", true);
      job.globalMap().put(component + "_RESPONSE_CODE", reply.status());
      if (!reply.isSuccess()) {
        throw reply.refusal();
      }
      if (file != null) {
        save(reply, file, createsFolder, job.context().run());
      }
      if (!wantsText) {
        return "";
      }
      Charset otherwise = Conversions.charset("");
      return file == null
          ? reply.text(otherwise)
          : new String(WholeText.bytesOf(InputFile.of(file)), reply.charset(otherwise));
    }
  }

  static void save(Reply reply, Path path, boolean createsFolder, Run run) {
    try (InputStream content = reply.content();
        OutputFile file = OutputFile.open(path, OutputFile.Mode.REPLACE, createsFolder, run)) {
      content.transferTo(file.stream());
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("download " + reply.url() + " to " + path, e);
    }
  }
}
