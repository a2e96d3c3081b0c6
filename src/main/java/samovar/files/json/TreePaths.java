package samovar.files.json;

import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.JsonPathException;
import com.jayway.jsonpath.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Failure;

/** Any paths, evaluated by json-path on a whole document. */
final class TreePaths {
  private final List<JsonPath> paths;
  private final Configuration configuration;

  TreePaths(List<String> texts, boolean absentLeafIsNull) {
    paths = texts.stream().map(TreePaths::compile).toList();
    Configuration lists =
        Configuration.defaultConfiguration()
            .addOptions(Option.SUPPRESS_EXCEPTIONS, Option.ALWAYS_RETURN_LIST);
    configuration = absentLeafIsNull ? lists.addOptions(Option.DEFAULT_PATH_LEAF_TO_NULL) : lists;
  }

  void collect(@Nullable Object tree, List<JsonValues> values) {
    for (int i = 0; i < paths.size(); i++) {
      matches(paths.get(i), tree).forEach(values.get(i)::add);
    }
  }

  /** As in Kettle, a path that does not fit the document matches nothing. */
  private List<?> matches(JsonPath path, @Nullable Object tree) {
    try {
      List<?> found = tree == null ? null : path.read(tree, configuration);
      return found == null ? List.of() : found;
    } catch (JsonPathException e) {
      return List.of();
    }
  }

  static JsonPath compile(String text) {
    try {
      return JsonPath.compile(text);
    } catch (JsonPathException | IllegalArgumentException e) {
      // The library finds a path that is cut short by reading past its end.
      String reason =
          e.getCause() instanceof IndexOutOfBoundsException ? "it ends too soon" : e.getMessage();
      throw new Failure(BadValue.quote(text) + " is not a JSON path: " + reason, e);
    }
  }
}
