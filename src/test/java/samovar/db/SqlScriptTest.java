package samovar.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SqlScriptTest {
  @Test
  void onlyASemicolonOutsideQuotesAndCommentsEndsAStatement() {
    String script =
        """
        SELECT ';', "a;b", 'C:\\', E'it\\'s;'; -- don't; stop
        /* nor; here */ SELECT /*+ hint; */ 1;;
        DO $body$ BEGIN NULL; END $body$
        """;

    assertThat(SqlScript.of(script, false, new PostgresDialect()).statements())
        .containsExactly(
            "SELECT ';', \"a;b\", 'C:\\', E'it\\'s;'",
            "SELECT /*+ hint; */ 1",
            "DO $body$ BEGIN NULL; END $body$");
  }

  @Test
  void aLiteralOfTheDialectStaysWhole() {
    List<Dialect> dialects =
        List.of(new MySqlDialect(true), new PostgresDialect(), new H2Dialect());
    for (Dialect dialect : dialects) {
      for (String text : List.of("it's; gone", "it's /* not */ 'gone' -- yet", "C:\\", "\\'; \"")) {
        String statement = "SELECT " + dialect.literal(text);

        assertThat(SqlScript.of(statement + ";" + statement, false, dialect).statements())
            .containsExactly(statement, statement);
      }
    }
  }

  @Test
  void mySqlHasQuotesOfItsOwn() {
    String first = "SELECT \"a\\\";b\" AS `it's;`";

    assertThat(SqlScript.of(first + "; SELECT ''", false, new MySqlDialect(false)).statements())
        .containsExactly(first, "SELECT ''");
  }
}
