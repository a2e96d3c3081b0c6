package samovar.steps.output;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import samovar.data.Failure;
import samovar.data.convert.Conversions;
import samovar.files.Compression;
import samovar.files.FileNames;
import samovar.files.FileStore;
import samovar.files.NamePattern;
import samovar.files.OutputFile;
import samovar.files.TextWriter;
import samovar.model.StepContext;
import samovar.steps.Settings;

/** The files that one copy of a step writes text to, and which of them is current. */
final class TextFiles {
  /** With more files than this, those that were not written lately give up their descriptors. */
  private static final int MOST_OPEN = 200;

  private final TextFileOutput.Destination destination;
  private final IntFunction<String> numbering;
  private final StepContext context;
  private final TextWriter.Registry registry;
  private final Charset charset;
  private final OutputFile.Mode mode;
  private final long linesPerFile;
  private final Map<String, TextWriter> unfinished = new LinkedHashMap<>();
  private final Set<TextWriter> recent = new LinkedHashSet<>();
  private String base;
  private int split;

  TextFiles(TextFileOutput.Destination destination, StepContext context) {
    this(destination, part -> "_" + part, context);
  }

  /** {@code numbering} gives what the name of a part ends with. Parts count from 0. */
  TextFiles(
      TextFileOutput.Destination destination, IntFunction<String> numbering, StepContext context) {
    this.numbering = numbering;
    this.destination = destination;
    this.context = context;
    registry = TextWriter.Registry.of(context);
    charset = Conversions.charset(context.resolve(destination.encoding()));
    mode = OutputFile.Mode.of(destination.appends(), context);
    linesPerFile =
        Settings.wholeNumber(
            destination.linesPerFile(), 0, "the number of rows to split at", context);
    base = destination.name();
  }

  long linesPerFile() {
    return linesPerFile;
  }

  /** Opens the file if need be. */
  TextWriter current() {
    TextWriter writer = unfinished.computeIfAbsent(base, this::open);
    recent.remove(writer);
    recent.add(writer);
    if (recent.size() > MOST_OPEN) {
      TextWriter oldest = recent.iterator().next();
      recent.remove(oldest);
      oldest.suspend();
    }
    return writer;
  }

  /** Makes the file with this name, before the pattern's additions, the current one. */
  void switchTo(String name) {
    base = name;
  }

  /** A full part waits under its partial name, so that a failure leaves no mix of old and new. */
  void nextSplit() {
    TextWriter full = current();
    full.endWriting();
    unfinished.remove(base);
    unfinished.put(base + '\0' + split++, full);
  }

  void finishAll() {
    unfinished.values().forEach(registry::finish);
    unfinished.clear();
  }

  private TextWriter open(String name) {
    if (name.equals(TextFileOutput.Destination.STANDARD_OUTPUT)) {
      return registry.open(
          OutputFile.STANDARD_OUTPUT,
          new TextWriter.Options(charset, Compression.NONE, "", OutputFile.Mode.IN_PLACE, false));
    }
    if (context.resolve(name).isBlank()) {
      throw new Failure("no file name is given");
    }
    String stem =
        destination.pattern().stem(name, NamePattern.NOT_SPLIT, context)
            + (linesPerFile > 0 ? numbering.apply(split) : "");
    String plain = stem + destination.pattern().suffix(context);
    String packed =
        switch (destination.compression()) {
          case NONE -> plain;
          case GZIP -> plain + ".gz";
          case ZIP -> stem + ".zip";
        };
    FileStore store = FileStore.of(packed, context.run());
    if (store != null) {
      return registry.open(store, packed, options(store.file(plain).shortName()));
    }
    Path path = FileNames.toPath(packed, context.run());
    if (destination.addsToResult()) {
      context.result().addFile(path, context.stepName());
    }
    return registry.open(
        path, options(String.valueOf(FileNames.toPath(plain, context.run()).getFileName())));
  }

  private TextWriter.Options options(String entryName) {
    return new TextWriter.Options(
        charset, destination.compression(), entryName, mode, destination.createsFolder());
  }
}
