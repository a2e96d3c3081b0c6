package samovar.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Field;
import samovar.data.Guard;
import samovar.data.Schema;
import samovar.inspect.RowCondition;
import samovar.launch.Host;
import samovar.model.Run;
import samovar.parallel.Cancellation;

/** Shows rows a page at a time. While it waits for a key, the step that gives them waits too. */
final class Pager {
  private static final int WIDEST_CELL = 60;

  /** With {@code until}, a page ends at each row that meets it, and holds the rows just before. */
  record Paging(long rows, long skip, @Nullable RowCondition until) {}

  private record Row(long number, Batch batch, int index, boolean matches) {}

  private final Paging paging;
  private final Host host;
  private final Run run;
  private final Deque<Row> page = new ArrayDeque<>();
  private long seen;
  private boolean hasShown;
  private boolean isDone;

  Pager(Paging paging, Host host, Run run) {
    this.paging = paging;
    this.host = host;
    this.run = run;
  }

  /** Returns whether more rows are wanted. */
  synchronized boolean show(Batch batch) {
    IntPredicate matches = paging.until() == null ? row -> false : paging.until().on(batch);
    for (int row = 0; row < batch.size() && !isDone; row++) {
      if (++seen > paging.skip()) {
        add(new Row(seen, batch, row, matches.test(row)));
      }
    }
    return !isDone;
  }

  /** No more rows will come. */
  synchronized void finish(boolean succeeded) {
    if (isDone) {
      return;
    }
    if (paging.until() == null) {
      print();
    }
    if (succeeded) {
      String rows = seen + (seen == 1 ? " row" : " rows");
      String none = hasShown ? "No further row" : "No row";
      host.err()
          .println(
              paging.until() == null
                  ? rows + " in all"
                  : none + " meets the condition, of " + rows);
    }
  }

  private void add(Row row) {
    // Streams that meet in a Dummy may differ in their fields.
    if (!page.isEmpty() && !hasLayoutOfPage(row.batch().schema())) {
      if (paging.until() == null) {
        print();
      }
      page.clear();
    }
    page.add(row);
    if (page.size() > paging.rows()) {
      page.removeFirst();
    }
    if (paging.until() == null ? page.size() == paging.rows() : row.matches()) {
      print();
      isDone = !(host.isTerminal() && wantsMore());
    }
  }

  private boolean hasLayoutOfPage(Schema schema) {
    Schema current = page.getLast().batch().schema();
    return schema == current || schema.hasLayoutOf(current);
  }

  private void print() {
    if (page.isEmpty()) {
      return;
    }
    Schema schema = page.getFirst().batch().schema();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("#"), schema.names().stream().map(TextTable::inert)).toList());
    page.forEach(row -> rows.add(cellsOf(row)));
    TextTable.lines(rows, column -> column == 0 || schema.field(column - 1).type().isNumeric())
        .forEach(host.out()::println);
    host.out().flush();
    page.clear();
    hasShown = true;
  }

  private List<String> cellsOf(Row row) {
    List<String> cells = new ArrayList<>(List.of((row.matches() ? "> " : "") + row.number()));
    Batch alone = row.batch().slice(row.index(), row.index() + 1);
    for (int i = 0; i < alone.schema().size(); i++) {
      String text = TextTable.inert(run.log().censor(textOf(alone, i)));
      cells.add(text.length() > WIDEST_CELL ? text.substring(0, WIDEST_CELL - 1) + "…" : text);
    }
    return cells;
  }

  /** A lazy value that does not convert is shown as it was read. */
  private String textOf(Batch row, int index) {
    Field field = row.schema().field(index);
    try {
      Object value = row.column(index).get(0);
      if (value == null || value instanceof String) {
        return value == null ? "<null>" : (String) value;
      }
      return requireNonNullElse(run.conversions(Guard.STRICT).printer(field).print(value), "")
          .strip();
    } catch (BadValue problem) {
      return "<bad> " + row.stored(index).get(0);
    }
  }

  /** Reads on another thread, since a read cannot be cancelled. */
  private boolean wantsMore() {
    host.err().print("Enter for more, q to quit: ");
    host.err().flush();
    CompletableFuture<Boolean> answer = new CompletableFuture<>();
    Thread reader = new Thread(() -> answer.complete(readsEmptyLine()), "samovar-keys");
    reader.setDaemon(true);
    reader.start();
    try (Cancellation.Registration unused =
        host.cancellation().onCancel(() -> answer.complete(false))) {
      return answer.join();
    }
  }

  private boolean readsEmptyLine() {
    try {
      int key = host.in().read();
      while (key == '\r' || key == ' ') {
        key = host.in().read();
      }
      boolean isEmpty = key == '\n';
      while (key != '\n' && key >= 0) {
        key = host.in().read();
      }
      return isEmpty;
    } catch (IOException e) {
      return false;
    }
  }
}
