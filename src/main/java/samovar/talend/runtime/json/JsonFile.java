package samovar.talend.runtime.json;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import samovar.data.convert.Conversions;
import samovar.files.json.JsonText;
import samovar.files.json.JsonTree;
import samovar.talend.row.NumberText;
import samovar.talend.row.Row;
import samovar.talend.row.ValueText;
import samovar.talend.runtime.file.DocumentOutput;
import samovar.talend.runtime.file.FileTarget;
import samovar.talend.runtime.file.TextTarget;

/** tFileOutputJSON: an object for each row, in one array. */
public final class JsonFile implements DocumentOutput {
  private final TextTarget file;
  private final boolean isNamed;
  private final List<ValueText> columns;

  /** By each quoted name and its colon, its column; in hash order, as Talend writes them. */
  private final Map<String, Integer> members = new LinkedHashMap<>();

  private final StringBuilder text = new StringBuilder();
  private boolean hasRows;

  /** The array is the member {@code block} of an object, unless that is null. */
  public JsonFile(
      FileTarget target, String encoding, @Nullable String block, List<ValueText> columns) {
    this.columns = columns;
    isNamed = block != null;
    Map<String, Integer> byName = new HashMap<>();
    columns.forEach(column -> byName.put(column.attribute().name(), byName.size()));
    byName.forEach((name, column) -> members.put(JsonText.quote(name) + ":", column));
    file = new TextTarget(target, Conversions.charset(encoding));
    file.write(block == null ? "[" : "{" + JsonText.quote(block) + ":[");
  }

  @Override
  public void add(Row row) {
    text.setLength(0);
    text.append(hasRows ? ",{" : "{");
    int start = text.length();
    members.forEach(
        (name, column) ->
            text.append(text.length() > start ? "," : "")
                .append(name)
                .append(print(row.get(column), columns.get(column))));
    file.write(text.append('}'));
    hasRows = true;
  }

  @Override
  public void finish() {
    file.write(isNamed ? "]}" : "]");
    file.finish(hasRows);
  }

  @Override
  public void close() {
    file.close();
  }

  private static String print(@Nullable Object value, ValueText column) {
    if (value == null || (value instanceof Number number && isNotFinite(number))) {
      return "null";
    }
    if (value instanceof Number || value instanceof Boolean) {
      return NumberText.of(value);
    }
    return value instanceof List || value instanceof Map
        ? JsonTree.text(value)
        : JsonText.quote(column.print(value));
  }

  private static boolean isNotFinite(Number number) {
    return !(number instanceof BigDecimal) && !Double.isFinite(number.doubleValue());
  }
}
