package samovar.net;

import static org.assertj.core.api.Assertions.assertThat;
import static samovar.net.Flows.tags;

import com.healthmarketscience.jackcess.ColumnBuilder;
import com.healthmarketscience.jackcess.DataType;
import com.healthmarketscience.jackcess.Database;
import com.healthmarketscience.jackcess.DatabaseBuilder;
import com.healthmarketscience.jackcess.Table;
import com.healthmarketscience.jackcess.TableBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import samovar.net.Flows.Ran;

class AccessInputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"V2000", "V2010"})
  void readsEachTypeOfColumn(Database.FileFormat format) throws IOException {
    try (Database database = DatabaseBuilder.create(format, folder.resolve("a.mdb").toFile())) {
      Table table =
          new TableBuilder("People")
              .addColumn(new ColumnBuilder("name", DataType.TEXT))
              .addColumn(new ColumnBuilder("small", DataType.BYTE))
              .addColumn(new ColumnBuilder("born", DataType.SHORT_DATE_TIME))
              .addColumn(new ColumnBuilder("share", DataType.FLOAT))
              .toTable(database);
      table.addRow(" Zoë ", (byte) 200, LocalDateTime.of(1999, 12, 31, 23, 59), 0.1f);
      table.addRow(null, null, null, null);
    }
    String fields =
        field("NAME", "String", "repeat", "Y", "trim_type", "both")
            + field("small", "Integer", "format", "0")
            + field("born", "Date", "format", "yyyy-MM-dd HH:mm")
            + field("share", "Number", "format", "0.0########");
    Ran ran =
        read(
            tags("table_name", "people", "fields", fields, "rownum", "Y", "rownum_field", "n")
                + tags("tablename", "Y", "tablename_field", "t"));
    assertThat(ran.rows())
        .map(row -> row.replaceAll(" *, *", ","))
        .containsExactly("Zoë,200,1999-12-31 23:59,0.1,People,1", "Zoë,,,,People,2");
    assertThat(read(tags("table_name", "Peple")).log()).contains("no table 'Peple'", "People");
  }

  @Test
  void saysThatAnotherFileIsNoDatabase() throws IOException {
    Files.writeString(folder.resolve("a.mdb"), "name\n".repeat(2000));
    Ran ran = read(tags("table_name", "People"));
    assertThat(ran.exitCode()).isOne();
    assertThat(ran.log()).contains("a.mdb", "Access file");
  }

  private Ran read(String settings) throws IOException {
    return new Flows(folder).source("AccessInput", tags("file", tags("name", "a.mdb")) + settings);
  }

  private static String field(String name, String type, Object... more) {
    return tags("field", tags("name", name, "attribut", name, "type", type) + tags(more));
  }
}
