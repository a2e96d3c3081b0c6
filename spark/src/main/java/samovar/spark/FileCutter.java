package samovar.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.files.InputFile;
import samovar.files.text.Chunk;
import samovar.files.text.ChunkReader;
import samovar.files.text.Dialect;
import samovar.files.text.Head;
import samovar.files.text.TextPart;
import samovar.files.text.TextParts;
import samovar.files.text.Tokenizer;
import samovar.model.Operator;
import samovar.model.Step;
import samovar.model.StepContext;
import samovar.spark.RecordScan.Scanned;
import samovar.spark.RecordScan.Stretch;

/**
 * Cuts text files into parts that start with a record. A line break may lie within a quoted value,
 * so each part is scanned on the guess that a record starts at its first line, which the scan of
 * the part before it confirms or corrects. The scans also count the lines and rows.
 */
record FileCutter(TextParts split, Driver driver) {
  /** A step for each part. If there is no file, one that only has the fields. */
  List<Step> readers(Step step) {
    StepContext context = driver.context();
    TextParts.Form form = split.form(context);
    List<String> names = split.files(context);
    List<Long> sizes = names.stream().map(this::sizeOf).toList();
    long total = sizes.stream().mapToLong(size -> size).sum();
    double partsPerByte = (double) driver.partsFor(total) / (double) Math.max(1, total);
    List<TextPart> parts = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      long count = Math.round((double) sizes.get(i) * partsPerByte);
      parts.addAll(
          count > 1 && form != null && hasAsciiMarks(form)
              ? cut(names.get(i), sizes.get(i), count, form)
              : List.of(TextPart.whole(names.get(i))));
    }
    return parts.isEmpty()
        ? List.of(new Reader(step, List.of()))
        : parts.stream().<Step>map(part -> new Reader(step, List.of(part))).toList();
  }

  /** 0 for a file that cannot be entered in the middle. */
  private long sizeOf(String name) {
    InputFile file = InputFile.named(name, driver.context());
    if (file.isOnDisk() && file.exists() && !file.isFolder() && !Files.isRegularFile(file.path())) {
      throw new Failure(
          file.name()
              + " is a pipe or a device, which tasks cannot read. Save it to a file first.");
    }
    return file.isOnDisk() || file instanceof HadoopFile ? file.size() : 0;
  }

  /** Whether the records can be found in the bytes as they are. */
  private static boolean hasAsciiMarks(TextParts.Form form) {
    Dialect dialect = form.dialect();
    String marks = "\r\n" + dialect.separator() + dialect.enclosure() + dialect.escape();
    Charset charset = form.charset();
    return charset.equals(UTF_8)
        || (charset.canEncode()
            && charset.newEncoder().maxBytesPerChar() == 1
            && Arrays.equals(marks.getBytes(charset), marks.getBytes(UTF_8)));
  }

  private List<TextPart> cut(String name, long size, long count, TextParts.Form form) {
    Scanned header = header(name, size, form);
    if (header == null) {
      return List.of(TextPart.whole(name));
    }
    long share = (size - header.to()) / count + 1;
    List<Stretch> stretches = new ArrayList<>();
    for (long from = header.to(); from < size; from += share) {
      stretches.add(new Stretch(name, size, from, from > header.to(), from + share));
    }
    List<TextPart> parts = new ArrayList<>();
    long line = 1 + header.lines();
    long rows = 0;
    for (Scanned part : scanUntilAgreed(stretches, form.dialect())) {
      parts.add(new TextPart(name, parts.isEmpty(), part.from(), part.to(), line, rows));
      line += part.lines();
      rows += part.rows();
    }
    return parts;
  }

  /** Null if there is nothing after it, or if a byte order mark overrules the encoding. */
  private @Nullable Scanned header(String name, long size, TextParts.Form form) {
    try (InputStream bytes = InputFile.named(name, driver.context()).open()) {
      ChunkReader chunks = ChunkReader.inBatches(bytes, driver.context().batchRows(), size);
      Head head = Head.peek(chunks, new Tokenizer(form.dialect()), form.headerLines());
      Chunk chunk = head.chunk();
      boolean isMarked = chunk.offset() > 0;
      boolean isWide = Set.of(0x00, 0xFE, 0xFF).contains(chunk.bytes()[0] & 0xFF);
      long end = chunk.offset() + head.headerBytes();
      return isWide || (isMarked && !form.charset().equals(UTF_8)) || end >= size
          ? null
          : new Scanned(0, end, chunk.countLines(0, head.headerBytes()), 0);
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }

  /** Each round settles at least one more stretch, and nearly always all. */
  private List<Scanned> scanUntilAgreed(List<Stretch> stretches, Dialect dialect) {
    List<Scanned> scanned = new ArrayList<>(scan(stretches, dialect));
    while (true) {
      Map<Integer, Stretch> corrected = new LinkedHashMap<>();
      for (int i = 1; i < scanned.size(); i++) {
        long from = scanned.get(i - 1).to();
        Stretch old = stretches.get(i);
        if (from >= old.until()) {
          scanned.set(i, new Scanned(from, from, 0, 0));
        } else if (from != scanned.get(i).from()) {
          corrected.put(i, new Stretch(old.file(), old.size(), from, false, old.until()));
        }
      }
      if (corrected.isEmpty()) {
        return scanned;
      }
      Iterator<Scanned> again = scan(List.copyOf(corrected.values()), dialect).iterator();
      corrected.keySet().forEach(i -> scanned.set(i, again.next()));
    }
  }

  private List<Scanned> scan(List<Stretch> stretches, Dialect dialect) {
    return driver.collect(
        driver.map(
            driver.spark().parallelize(stretches, stretches.size()), new RecordScan(dialect)));
  }

  private record Reader(Step step, List<TextPart> parts) implements Step {
    @Override
    public Operator bind(List<Schema> inputs, StepContext context) {
      return ((TextParts) step.split()).reading(parts, context);
    }
  }
}
