import com.healthmarketscience.jackcess.ColumnBuilder;
import com.healthmarketscience.jackcess.DataType;
import com.healthmarketscience.jackcess.Database.FileFormat;
import com.healthmarketscience.jackcess.DatabaseBuilder;
import com.healthmarketscience.jackcess.TableBuilder;
import com.linuxense.javadbf.DBFDataType;
import com.linuxense.javadbf.DBFField;
import com.linuxense.javadbf.DBFWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Generates each input when it is first asked for. No two sweeps have the same values. */
final class Data {
  private final Path folder;
  private final SplittableRandom random = new SplittableRandom();

  private interface Maker {
    void write(Path file) throws IOException;
  }

  Data(Path folder) {
    this.folder = folder;
  }

  /** With a header, semicolons, and no quoting. */
  Path csv(Shape shape, int rows) throws IOException {
    if (shape == Shape.FILES) {
      smallFiles(rows);
    }
    return once(
        shape + "-" + rows + ".csv",
        file -> {
          try (Writer out = Files.newBufferedWriter(file, shape.charset())) {
            out.write(line(shape.columns().stream().map(Shape.Column::name).toList()));
            for (int id = 1; id <= rows; id++) {
              out.write(line(shape.row(id, rows, random)));
            }
          }
        });
  }

  /** Each has a header and one narrow row, and a folder to itself. */
  Path smallFiles(int count) throws IOException {
    String header = line(Shape.NARROW.columns().stream().map(Shape.Column::name).toList());
    return once(
        "small-" + count,
        root -> {
          for (int id = 1; id <= count; id++) {
            Path file = root.resolve(smallFile(id));
            Files.createDirectories(file.getParent());
            Files.writeString(file, header + line(Shape.NARROW.row(id, count, random)));
          }
        });
  }

  static String smallFile(int id) {
    return id + "/" + id + ".csv";
  }

  Path yaml(int rows) throws IOException {
    List<String> documents =
        records(rows).stream().map(row -> "---\nid: " + row[0] + "\nname: " + row[1]).toList();
    return once(rows + ".yaml", file -> Files.write(file, documents));
  }

  Path dbase(int rows) throws IOException {
    return once(
        rows + ".dbf",
        file -> {
          try (DBFWriter out = new DBFWriter(Files.newOutputStream(file))) {
            out.setFields(
                new DBFField[] {
                  new DBFField("id", DBFDataType.NUMERIC, 9),
                  new DBFField("name", DBFDataType.CHARACTER, 20)
                });
            records(rows).forEach(out::addRecord);
          }
        });
  }

  Path access(int rows) throws IOException {
    return once(
        rows + ".mdb",
        file -> {
          DatabaseBuilder builder = new DatabaseBuilder(file).setFileFormat(FileFormat.V2003);
          try (var database = builder.setAutoSync(false).create()) {
            new TableBuilder("people")
                .addColumn(new ColumnBuilder("id", DataType.LONG))
                .addColumn(new ColumnBuilder("name", DataType.TEXT))
                .toTable(database)
                .addRows(records(rows));
          }
        });
  }

  private List<Object[]> records(int rows) {
    return IntStream.rangeClosed(1, rows)
        .mapToObj(id -> new Object[] {id, "Smith " + random.nextInt(rows)})
        .toList();
  }

  private Path once(String name, Maker maker) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.exists(file)) {
      maker.write(file);
    }
    return file;
  }

  private static String line(List<?> values) {
    StringJoiner line = new StringJoiner(";", "", "\n");
    values.forEach(value -> line.add(value.toString()));
    return line.toString();
  }
}
