package samovar.talend.runtime.network;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.FileChanges;
import samovar.files.FileList;
import samovar.files.InputFile;
import samovar.files.Transfers;
import samovar.model.Run;
import samovar.net.transfer.Remote;
import samovar.net.transfer.Server;
import samovar.talend.runtime.Globs;
import samovar.talend.runtime.JobRun;

/** A connection of the tFTP components, which may outlast its subjob. */
public final class FtpSession implements AutoCloseable {
  /** A mask, and the name that a file which it matches gets; empty to keep its own. */
  public record Mask(String pattern, String newName) {}

  /** When a file replaces another is Talend's word: always, never, size_differ or append. */
  public record Transfer(List<Mask> masks, boolean regex, String replaces) {}

  private final Remote remote;
  private final Run run;

  public FtpSession(Server server, JobRun job) {
    remote = server.open(job.context());
    run = job.context().run();
  }

  /** The one that a tFTPConnection has opened. */
  public static FtpSession named(String component, JobRun job) {
    if (job.globalMap().get("conn_" + component) instanceof FtpSession session) {
      return session;
    }
    throw new Failure(component + " has not connected. It must come before this component.");
  }

  /** Unless it {@code stays}, closing the result leaves the folder again. */
  public AutoCloseable enter(String folder, boolean creates, boolean stays) {
    String before = remote.currentFolder();
    remote.enter(folder, creates);
    return () -> remote.enter(stays ? "" : before, false);
  }

  public FtpSession asText(boolean converts) {
    remote.setText(converts);
    return this;
  }

  public String folder() {
    return remote.currentFolder();
  }

  public List<Remote.Listed> list(Transfer chosen) {
    return remote.list().stream()
        .filter(file -> chosen.masks().isEmpty() || maskOf(file.name(), chosen).isPresent())
        .toList();
  }

  public boolean exists(String name) {
    return remote.list().stream().anyMatch(file -> file.name().equals(name));
  }

  /** Each of these returns how many files it has taken. */
  public int get(Path folder, Transfer transfer) {
    FileChanges.createFolder(folder);
    int count = 0;
    for (Remote.Listed file : filesOf(transfer)) {
      Path target = folder.resolve(file.name());
      if (replaces(transfer, Files.exists(target) ? target.toFile().length() : null, file.size())) {
        Transfers.download(remote, file.name(), target, transfer.replaces().equals("append"), run);
        count++;
      }
    }
    return count;
  }

  public int put(Path folder, Transfer transfer) {
    Map<String, Long> sizes = new HashMap<>();
    if (Set.of("never", "size_differ").contains(transfer.replaces())) {
      remote.files().forEach(file -> sizes.put(file.name(), file.size()));
    }
    int count = 0;
    for (InputFile file :
        FileList.search(InputFile.of(folder), false, found -> !found.isFolder())) {
      String name =
          maskOf(file.shortName(), transfer)
              .map(mask -> nameBy(mask, file.shortName()))
              .orElse(null);
      if (name != null && replaces(transfer, sizes.get(name), file.size())) {
        Transfers.upload(file, remote, name, transfer.replaces().equals("append"));
        count++;
      }
    }
    return count;
  }

  public int delete(Transfer chosen) {
    List<Remote.Listed> files = filesOf(chosen);
    files.forEach(file -> remote.delete(file.name()));
    return files.size();
  }

  public int rename(Transfer transfer) {
    List<Remote.Listed> listing = remote.list();
    Set<String> names = new HashSet<>();
    listing.forEach(file -> names.add(file.name()));
    int count = 0;
    for (Remote.Listed file : filesAmong(listing, transfer)) {
      String name = nameBy(maskOf(file.name(), transfer).orElseThrow(), file.name());
      boolean taken = names.contains(name);
      if (!name.equals(file.name()) && !(taken && transfer.replaces().equals("never"))) {
        if (taken) {
          remote.delete(name);
        }
        remote.rename(file.name(), name);
        names.remove(file.name());
        names.add(name);
        count++;
      }
    }
    return count;
  }

  @Override
  public void close() {
    remote.close();
  }

  private List<Remote.Listed> filesOf(Transfer chosen) {
    return filesAmong(remote.list(), chosen);
  }

  private static List<Remote.Listed> filesAmong(List<Remote.Listed> listing, Transfer chosen) {
    return listing.stream()
        .filter(file -> !file.isFolder() && maskOf(file.name(), chosen).isPresent())
        .toList();
  }

  private static Optional<Mask> maskOf(String name, Transfer chosen) {
    return chosen.masks().stream()
        .filter(
            mask -> name.matches(chosen.regex() ? mask.pattern() : Globs.toRegex(mask.pattern())))
        .findFirst();
  }

  private static String nameBy(Mask mask, String own) {
    return mask.newName().isEmpty() ? own : mask.newName();
  }

  private static boolean replaces(Transfer transfer, @Nullable Long existingSize, long size) {
    return existingSize == null
        || (transfer.replaces().equals("size_differ")
            ? existingSize != size
            : !transfer.replaces().equals("never"));
  }
}
