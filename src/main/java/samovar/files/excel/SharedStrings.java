package samovar.files.excel;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.ByteSink;
import samovar.spill.MemoryBudget;
import samovar.spill.Spill;

/**
 * The table of texts that the cells of an xlsx file point into. Its pages are in memory while the
 * budget lasts, then mapped from a temporary file.
 */
final class SharedStrings implements Closeable {
  private static final int PER_PAGE = 4096;

  /** A page starts with the offset of each of its texts, and of their end. */
  private static final int INDEX_BYTES = (PER_PAGE + 1) * Integer.BYTES;

  private final Spill spill;
  private final MemoryBudget.Reservation memory;
  private final List<ByteBuffer> pages = new ArrayList<>();
  private final ByteBuffer index = ByteBuffer.allocate(INDEX_BYTES).putInt(0, INDEX_BYTES);
  private final ByteSink texts = new ByteSink(0);
  private @Nullable FileChannel overflow;
  private long held;
  private int size;

  SharedStrings(Spill spill) {
    this.spill = spill;
    memory = spill.budget().reserve();
  }

  int size() {
    return size;
  }

  void add(String text) throws IOException {
    texts.put(text);
    index.putInt((size % PER_PAGE + 1) * Integer.BYTES, INDEX_BYTES + texts.size());
    if (++size % PER_PAGE == 0) {
      endPage();
    }
  }

  /** Must follow the last text. */
  void endPage() throws IOException {
    ByteBuffer page = ByteBuffer.allocate(INDEX_BYTES + texts.size());
    page.put(index.array()).put(texts.array(), 0, texts.size()).flip();
    texts.setSize(0);
    if (memory.tryResize(held + page.limit())) {
      held += page.limit();
      pages.add(page);
    } else {
      pages.add(spill(page));
    }
  }

  void copy(int number, ByteSink target) {
    ByteBuffer page = pages.get(number / PER_PAGE);
    int slot = number % PER_PAGE * Integer.BYTES;
    int start = page.getInt(slot);
    int length = page.getInt(slot + Integer.BYTES) - start;
    page.get(start, target.reserve(length), target.size(), length);
    target.setSize(target.size() + length);
  }

  @Override
  public void close() throws IOException {
    memory.close();
    if (overflow != null) {
      overflow.close();
    }
  }

  private ByteBuffer spill(ByteBuffer page) throws IOException {
    if (overflow == null) {
      overflow = spill.openNameless();
    }
    long position = overflow.position();
    while (page.hasRemaining()) {
      overflow.write(page);
    }
    return overflow.map(FileChannel.MapMode.READ_ONLY, position, page.limit());
  }
}
