package samovar.talend.runtime.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.files.OutputFile;
import samovar.files.text.WholeText;
import samovar.net.Pair;
import samovar.net.http.Body;
import samovar.net.http.Call;
import samovar.net.http.Cookies;
import samovar.net.http.Reply;
import samovar.talend.runtime.Console;
import samovar.talend.runtime.JobRun;

/** What tFileFetch does. */
public final class Fetch {
  private static final String NAMELESS = "defaultfilename.txt";

  private final JobRun job;
  private final Call call;
  private final List<Body.Part> parts = new ArrayList<>();
  private Cookies cookies = new Cookies();
  private @Nullable Path cookieFile;
  private boolean prints;

  public Fetch(JobRun job, Call call) {
    this.job = job;
    this.call = call;
  }

  public void addValue(String name, String value) {
    parts.add(new Body.Part(name, "", Body.text("text/plain; charset=UTF-8", value)));
  }

  public void addFile(String name, Path file, String type, String charset) {
    String full =
        (type.isEmpty() ? "application/octet-stream" : type)
            + (charset.isEmpty() ? "" : "; charset=" + charset);
    parts.add(new Body.Part(name, InputFile.of(file).shortName(), Body.file(full, file)));
  }

  public void postParts() {
    call.body(Body.multipart(parts));
  }

  /** A file that is not there holds none. */
  public void readCookies(Path file) {
    if (Files.exists(file)) {
      cookies = Cookies.parse(new String(WholeText.bytesOf(InputFile.of(file)), UTF_8));
    }
  }

  public void saveCookies(Path file) {
    cookieFile = file;
  }

  public void printHeaders() {
    prints = true;
  }

  /**
   * Downloads into a folder.
   *
   * @param name empty for the last part of the URL
   * @param mirrorsPath whether the folders of the URL are made below this one
   */
  public void toFile(Path folder, String name, boolean mirrorsPath) {
    try (Reply reply = send()) {
      String path = reply.url().path();
      int slash = path.lastIndexOf('/');
      Path place = mirrorsPath ? below(folder, path.substring(0, slash), reply) : folder;
      String last = slash + 1 == path.length() ? NAMELESS : path.substring(slash + 1);
      Path file = name.isBlank() ? below(place, last, reply) : job.path(place + "/" + name.strip());
      Requests.save(reply, file, true, job.context().run());
    }
  }

  /** Leaves the content in {@code globalMap} for a later component, and closes the one before. */
  public void toStream(String key) throws IOException {
    if (job.globalMap().remove(key) instanceof InputStream earlier) {
      job.resources().disown(earlier);
      earlier.close();
    }
    job.globalMap().put(key, job.resources().own(send().content()));
  }

  private Reply send() {
    Reply reply = call.cookies(cookies).send(job.context());
    try {
      if (cookieFile != null) {
        writeCookies(cookieFile);
      }
      if (!reply.isSuccess()) {
        throw reply.refusal();
      }
    } catch (Failure problem) {
      reply.close();
      throw problem;
    }
    if (prints) {
      PrintStream out = Console.out();
      out.println("Status Line: " + reply.statusLine());
      out.println("*** Response Header ***");
      for (Pair header : reply.headers()) {
        out.print(header.name() + ": " + header.text() + "\r\n");
      }
    }
    return reply;
  }

  private void writeCookies(Path path) {
    try (OutputFile file =
        OutputFile.open(path, OutputFile.Mode.REPLACE, true, job.context().run())) {
      file.stream().write(cookies.text().getBytes(UTF_8));
      file.publish();
    } catch (IOException e) {
      throw Failure.cannot("write " + path, e);
    }
  }

  /** After a redirect the server has chosen the path. */
  private static Path below(Path folder, String path, Reply reply) {
    Path place = folder.resolve("./" + path).normalize();
    if (!place.startsWith(folder)) {
      throw new Failure(reply.url() + " would be saved outside " + folder);
    }
    return place;
  }
}
