package samovar.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import samovar.model.ArchiveLimit;

/** How a text file is packed. */
public enum Compression {
  NONE,
  GZIP,
  ZIP;

  private static final int BUFFER_BYTES = 1 << 16;

  /** The content; of a zip archive, its first file. Takes over the stream, also on failure. */
  public InputStream unpack(InputStream packed) throws IOException {
    try {
      return switch (this) {
        case NONE -> packed;
        case GZIP -> ArchiveLimit.unpack(packed, bytes -> new GZIPInputStream(bytes, BUFFER_BYTES));
        case ZIP -> ArchiveLimit.unpack(packed, Compression::firstFile);
      };
    } catch (IOException e) {
      packed.close();
      throw e;
    }
  }

  private static InputStream firstFile(InputStream packed) throws IOException {
    ZipInputStream zip =
        new ZipInputStream(
            new BufferedInputStream(packed, BUFFER_BYTES), ZipDirectory.NAME_ENCODING);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (!entry.isDirectory()) {
        return zip;
      }
    }
    throw new ZipException("it is not a zip archive, or holds no file");
  }
}
