package samovar.db;

import java.sql.SQLException;
import org.postgresql.core.BaseConnection;
import org.postgresql.util.PGBinaryObject;
import org.postgresql.util.PGobject;
import samovar.data.ByteSink;
import samovar.data.Column;

/** A column as one parameter, in the binary form of a PostgreSQL array. */
@SuppressWarnings("serial") // The driver's class is serializable; this is never serialized.
final class PostgresArray extends PGobject implements PGBinaryObject {
  private final int elementOid;
  private final PostgresValues.Writer writer;
  private final ByteSink data = new ByteSink(1 << 10);

  PostgresArray(BaseConnection driver, String elementType, PostgresValues.Writer writer)
      throws SQLException {
    this.writer = writer;
    setType("_" + elementType);
    elementOid = driver.getTypeInfo().getPGType(elementType);
    driver.getQueryExecutor().addBinarySendOid(driver.getTypeInfo().getPGType(getType()));
  }

  /** False if a value has no binary form here. */
  boolean fill(Column column) {
    data.setSize(0);
    // One dimension, nulls allowed, and then its length and first index.
    for (int word : new int[] {1, 1, elementOid, column.size(), 1}) {
      data.putNumber(word, Integer.BYTES);
    }
    for (int row = 0; row < column.size(); row++) {
      if (!writer.writeOrNull(column, row, data)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int lengthInBytes() {
    return data.size();
  }

  @Override
  public void toBytes(byte[] target, int offset) {
    System.arraycopy(data.array(), 0, target, offset, data.size());
  }

  @Override
  public void setByteValue(byte[] value, int offset) {
    throw new UnsupportedOperationException("it is only sent");
  }
}
