package samovar.talend.runtime.text;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.text.WholeText;
import samovar.model.StepContext;
import samovar.model.Unsupported;
import samovar.talend.row.Row;
import samovar.talend.row.RowParser;
import samovar.talend.runtime.RowInput;

/** Reads a record at a time, for the layouts that {@link DelimitedInput} does not take. */
public final class RecordReader implements RowInput {
  private final String name;
  private final Reader text;
  private final Records records;
  private final TextLayout layout;
  private final Function<String, List<String>> splitter;
  private final RowParser parser;
  private final Deque<String> ahead = new ArrayDeque<>();
  private long skipped;
  private long count;

  private @Nullable String problem;

  /** The {@code splitter} gives the values of a record. */
  public RecordReader(
      String name,
      Reader text,
      TextLayout layout,
      Function<String, List<String>> splitter,
      RowParser parser) {
    this.name = name;
    this.layout = layout;
    this.splitter = splitter;
    this.parser = parser;
    this.text = text;
    records = new Records(name, text, layout);
  }

  /** For the inline content of tFixedFlowInput. */
  public static RecordReader inline(
      String content, String rowSeparator, String fieldSeparator, RowParser parser) {
    TextLayout layout = new TextLayout(rowSeparator, fieldSeparator, "", "", 0, 0, -1, true, false);
    return new RecordReader(
        "the content", new StringReader(content), layout, Fields.splitter(fieldSeparator), parser);
  }

  static RecordReader open(
      TextSource source, TextLayout layout, RowParser parser, StepContext context) {
    if (layout.isCsv()) {
      throw new Unsupported("the CSV option with Object columns, or rows that are not lines");
    }
    return open(source, layout, Fields.splitter(layout.fieldSeparator()), parser, context);
  }

  public static RecordReader open(
      TextSource source,
      TextLayout layout,
      Function<String, List<String>> splitter,
      RowParser parser,
      StepContext context) {
    CharsetDecoder decoder = source.charset().newDecoder();
    if (context.run().settings().asKettle()) {
      decoder
          .onMalformedInput(CodingErrorAction.REPLACE)
          .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }
    try {
      Reader text = new InputStreamReader(source.opener().open(context), decoder);
      return new RecordReader(source.name(), text, layout, splitter, parser);
    } catch (IOException e) {
      throw Failure.cannot("read " + source.name(), e);
    }
  }

  @Override
  public boolean next(Row row) {
    readAhead();
    if (ahead.size() <= layout.footer() || count == layout.limit()) {
      return false;
    }
    count++;
    problem = Fields.extract(ahead.removeFirst(), splitter, parser, layout.checksFieldCount(), row);
    return true;
  }

  @Override
  public @Nullable String problem() {
    return problem;
  }

  @Override
  public String place() {
    return name + ", row " + count;
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw Failure.cannot("close " + name, e);
    }
  }

  private void readAhead() {
    while (ahead.size() <= layout.footer()) {
      String record = nextRecord();
      if (record == null) {
        return;
      }
      if (skipped < layout.header()) {
        skipped++;
      } else if (!record.isEmpty() || !layout.skipsEmptyRows()) {
        ahead.add(record);
      }
    }
  }

  private @Nullable String nextRecord() {
    try {
      String record = records.next();
      return record == null ? null : WholeText.withoutMark(record);
    } catch (CharacterCodingException e) {
      throw new Failure(
          name + " has bytes that are not in its encoding. Set the component's to the file's.", e);
    } catch (IOException e) {
      throw Failure.cannot("read " + name, e);
    }
  }
}
