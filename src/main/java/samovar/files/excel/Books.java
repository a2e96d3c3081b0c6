package samovar.files.excel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipFile;
import samovar.data.BadValue;
import samovar.data.Words;
import samovar.files.InputFile;
import samovar.spill.Spill;

/** Opens workbooks by what they hold, whatever they are called. */
public final class Books {
  private static final byte[] ZIP = {'P', 'K'};
  private static final byte[] COMPOUND_FILE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};
  private static final int BYTES_SHOWN = 24;

  private Books() {}

  /**
   * Opens an xlsx, xls or ods file.
   *
   * @param password empty if the file is not encrypted
   * @param asJxl whether the times in an xls file are read as by Kettle's JXL engine
   */
  public static Book open(InputFile file, String password, boolean asJxl, Spill spill)
      throws IOException {
    return open(file, password, asJxl, false, spill);
  }

  /** The same. {@code withReadings}, a text in an xlsx file is followed by its phonetic reading. */
  public static Book open(
      InputFile file, String password, boolean asJxl, boolean withReadings, Spill spill)
      throws IOException {
    byte[] start;
    try (InputStream stream = file.open()) {
      start = stream.readNBytes(BYTES_SHOWN);
    }
    if (Words.startsWith(start, 0, start.length, COMPOUND_FILE)) {
      return PoiBook.open(file, password, asJxl);
    }
    if (!Words.startsWith(start, 0, start.length, ZIP)) {
      String shown = new String(start, UTF_8).replaceAll("[\\p{Cntrl}\\uFEFF]", " ");
      throw new IOException(
          start.length == 0
              ? "the file is empty"
              : "it is not an xlsx, xls or ods workbook, but starts with "
                  + BadValue.quote(shown)
                  + ". If it is text, read it with Text file input.");
    }
    ZipFile zip = openZip(file, spill);
    try {
      return zip.getEntry(OdsBook.CONTENT) != null
          ? new OdsBook(zip)
          : new XlsxBook(zip, withReadings, spill);
    } catch (IOException | RuntimeException e) {
      zip.close();
      throw e;
    }
  }

  private static ZipFile openZip(InputFile file, Spill spill) throws IOException {
    if (file.isOnDisk()) {
      return new ZipFile(file.path().toFile());
    }
    Path copy = spill.temporaryFile(".zip");
    try (InputStream stream = file.open()) {
      Files.copy(stream, copy, StandardCopyOption.REPLACE_EXISTING);
      return new ZipFile(copy.toFile(), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
  }
}
