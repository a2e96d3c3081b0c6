package samovar.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import samovar.model.Definition;
import samovar.model.Log;
import samovar.model.Observer;
import samovar.model.Transformation;
import samovar.parallel.Cancellation;
import samovar.parallel.Cancelled;

/** Shows a run: live progress on a terminal, and a closing table for a root transformation. */
final class Monitor implements Observer, AutoCloseable {
  private static final long REDRAW_MILLIS = 200;
  private static final int MOST_STATUS_LINES = 20;

  private final Definition root;
  private final Screen screen;
  private final Log log;
  private final Deque<List<? extends CopyStatus>> running = new ArrayDeque<>();
  private final Cancellation closed = new Cancellation();

  Monitor(Definition root, Screen screen, boolean live, Log log) {
    this.root = root;
    this.screen = screen;
    this.log = log;
    if (live && log.shows(Log.Level.BASIC)) {
      Thread painter = new Thread(this::paintUntilClosed, "samovar-progress");
      painter.setDaemon(true);
      painter.start();
    }
  }

  @Override
  public synchronized void started(
      Transformation transformation, List<? extends CopyStatus> copies) {
    running.push(copies);
  }

  @Override
  public synchronized void ended(Transformation transformation, List<? extends CopyStatus> copies) {
    running.removeIf(other -> other == copies);
    if (transformation == root && log.shows(Log.Level.BASIC)) {
      screen.showStatus(List.of());
      log.about(transformation.name()).basic(String.join("\n", StepTable.closing(copies)));
    }
  }

  @Override
  public synchronized void close() {
    closed.cancel();
    screen.showStatus(List.of());
  }

  private void paintUntilClosed() {
    try {
      while (true) {
        closed.sleep(REDRAW_MILLIS);
        paint();
      }
    } catch (Cancelled e) {
      // The run is over.
    }
  }

  private synchronized void paint() {
    closed.check();
    List<String> lines = running.isEmpty() ? List.of() : StepTable.live(running.element());
    screen.showStatus(lines.subList(0, Math.min(lines.size(), MOST_STATUS_LINES)));
  }
}
