package samovar.steps.javascript;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import samovar.Pipeline;
import samovar.data.Field;
import samovar.data.Schema;
import samovar.data.Type;
import samovar.model.Run;
import samovar.steps.javascript.JavaScript.Export;
import samovar.steps.javascript.JavaScript.Role;
import samovar.steps.javascript.JavaScript.Tab;

/** What the recorded cases leave out. The expected values are model-labelled. */
class JavaScriptTest {
  private static final String FORCE_RHINO = "\nwhile (false) {}";

  private static final Schema FIELDS =
      Schema.of(
          Field.of("id", Type.INTEGER),
          Field.of("price", Type.BIG_NUMBER),
          Field.of("none", Type.STRING));

  private static final List<Object> ROW =
      Arrays.asList(-9_007_199_254_740_993L, new BigDecimal("-12345678901234567.895"), null);

  @ParameterizedTest
  @ValueSource(strings = {"", FORCE_RHINO})
  void noRowStartsOnceTheRunIsCancelled(String ending) {
    String script =
        """
        var x = _step_.logMinimal("a row was sent");
        Packages.samovar.script.ScriptScope.owner().cancellation().cancel();
        """;

    assertThat(run(script + ending, false, Type.STRING).log()).containsOnlyOnce("a row was sent");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", FORCE_RHINO})
  void aPatternThatOverflowsTheStackFailsItsRow(String ending) {
    String script = "var x = isRegExp(fillString('a', 2000000), '(a|bc)*');";

    assertThat(run(script + ending, false, Type.STRING).log()).contains("row 1", "pattern");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id.abs()                               | 9007199254740993
          price.abs()                            | 12345678901234567.895
          price.round(2)                         | -12345678901234567.90
          id.Clone().divide(id).multiply(price)  | -12345678901234567.895
          """)
  void aValueKeepsAllItsDigits(String expression, String expected) {
    assertThat(result("var x = " + expression + ".getString();", true, Type.STRING))
        .isEqualTo(expected);
  }

  @Test
  void theDefaultOfAGetterIsForAMissingFieldAndNotForNull() {
    String script =
        "var x = rowMeta.getString(row, 'none', 'a') + ' ' + rowMeta.getString(row, 'typo', 'b');";

    assertThat(result(script, false, Type.STRING)).isEqualTo("null b");
  }

  @Test
  void aDateOfJdbcBecomesATimestamp() {
    assertThat(result("var x = new java.sql.Date(86400000);", false, Type.TIMESTAMP))
        .isEqualTo(Instant.parse("1970-01-02T00:00:00Z"));
  }

  private static Object result(String script, boolean compatible, Type type) {
    Pipeline.Ran ran = run(script, compatible, type);
    assertThat(ran.rows().get("script")).as(ran.log()).isNotEmpty();
    return ran.rows().get("script").get(0).get(FIELDS.size());
  }

  private static Pipeline.Ran run(String script, boolean compatible, Type type) {
    JavaScript step =
        new JavaScript(
            List.of(new Tab("Rows", Role.EACH_ROW, script)),
            compatible,
            List.of(new Export("x", Field.of("x", type), false)),
            Map.of());
    return new Pipeline()
        .add("rows", Pipeline.rows(FIELDS, Collections.nCopies(5, ROW)))
        .add("script", step, "rows")
        .run(new Run.Sizes(5, 2, 1 << 20));
  }
}
