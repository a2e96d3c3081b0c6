package samovar.talend;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import samovar.Command;

/** Finding a job's children, contexts, routines and compiled classes. */
class ProjectTest {
  private static final String PRINT_WHO = "System.out.println(context.who);";

  @TempDir Path folder;

  @Test
  void theCommandLineChoosesAContextAndOverridesIt() throws IOException {
    write("process/a_0.1.item", job(java(PRINT_WHO)));

    assertThat(run("process/a_0.1.item").out()).isEqualTo("developer\n");
    assertThat(run("process/a_0.1.item", "--context=PROD").out()).isEqualTo("operator\n");
    assertThat(run("process/a_0.1.item", "--context_param", "who=a\\tb\\d").out())
        .isEqualTo("a\tb\\d\n");
    Command.Ended mistyped = run("process/a_0.1.item", "--context", "PRD");
    assertThat(mistyped.exitCode()).isEqualTo(1);
    assertThat(mistyped.log()).contains("no context 'PRD'", "PROD");
  }

  @Test
  void aChildIsFoundByItsIdBeforeItsNameAndInItsHighestVersion() throws IOException {
    write("process/parent_0.1.item", job(call("child", "P:_id")));
    write("process/child_0.9.item", job(java("System.out.print(jobName + jobVersion);")));
    write("process/more/child_0.10.item", job(java("System.out.print(jobName + jobVersion);")));
    assertThat(run("process/parent_0.1.item").out()).isEqualTo("child0.10");

    write("process/renamed_0.1.item", job(java("System.out.print(jobName);")));
    write(
        "process/renamed_0.1.properties",
        "<Property xmi:id=\"_other\" id=\"_id\" label=\"renamed\"/>");
    assertThat(run("process/parent_0.1.item").out()).isEqualTo("renamed");
  }

  @Test
  void aMissingChildIsReportedByCheckAndBeforeTheJobStarts() throws IOException {
    write("process/parent_0.1.item", job(call("child", "")));

    Command.Ended ended = run("process/parent_0.1.item");
    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.log()).contains("the call of child will fail if it is reached");
    assertThat(Command.in(folder).execute("check", "process").out()).contains("no job 'child'");
  }

  @Test
  void aJobThatCallsItselfFails() throws IOException {
    write("process/a_0.1.item", job(call("a", "")));

    assertThat(run("process/a_0.1.item").log()).contains("calls itself without end");
  }

  @Test
  void theContextFilesOfABuiltJobOverrideTheSavedValuesForChildrenToo() throws IOException {
    write("built/jobInfo.properties", "job=Load\n");
    write("built/Load/items/shop/process/Load_0.1.item", job(java(PRINT_WHO) + call("Child", "")));
    write("built/Load/items/shop/process/Child_0.2.item", job(java(PRINT_WHO)));
    write("built/Load/shop/load_0_1/contexts/Default.properties", "who=deployed\n");
    write("built/Load/shop/child_0_2/contexts/Default.properties", "who=deployed child\n");

    assertThat(run("built").out()).isEqualTo("deployed\ndeployed child\n");
  }

  @Test
  void theCacheIsUsedUntilARoutineChangesAndSurvivesDamage() throws IOException {
    write("process/a_0.1.item", job(java("System.out.print(Words.word());")));
    String routine =
        "package routines; public class Words { public static int word() { return N; } }";
    write("code/routines/Words_0.1.item", routine.replace("N", "1"));
    assertThat(run("process/a_0.1.item").out()).isEqualTo("1");
    File kept = requireNonNull(folder.resolve("cache").toFile().listFiles())[0];
    long earlier = kept.lastModified() - 60_000;
    assertThat(kept.setLastModified(earlier)).isTrue();

    assertThat(run("process/a_0.1.item").out()).isEqualTo("1");
    assertThat(kept.lastModified()).isEqualTo(earlier);

    write("code/routines/Words_0.1.item", routine.replace("N", "2"));
    assertThat(run("process/a_0.1.item").out()).isEqualTo("2");

    byte[] whole = Files.readAllBytes(kept.toPath());
    Files.write(kept.toPath(), Arrays.copyOf(whole, whole.length / 2));
    assertThat(run("process/a_0.1.item").out()).isEqualTo("2");
  }

  @Test
  void aFolderOfTheProjectMayBeALink() throws IOException {
    write("process/a_0.1.item", job(java("System.out.print(Words.WORD);")));
    write("shared/Words_0.1.item", "package routines; public interface Words { int WORD = 1; }");
    Files.createDirectory(folder.resolve("code"));
    Files.createSymbolicLink(folder.resolve("code/routines"), folder.resolve("shared"));
    Files.createSymbolicLink(folder.resolve("shared/loop"), folder.resolve("shared"));

    assertThat(run("process/a_0.1.item").out()).isEqualTo("1");
  }

  @Test
  void aLastLineOfStandardErrorNeedsNoEnd() throws IOException {
    write("a.item", job(java("System.err.print(6 * 7 + context.who);")));

    assertThat(run("a.item").log()).contains("42developer");
  }

  @Test
  void allMissingComponentsAreNamedAtOnce() throws IOException {
    write("a.item", job(node("tNeo4jInput", Map.of()) + node("cTimer", Map.of())));

    Command.Ended ended = run("a.item");
    assertThat(ended.exitCode()).isEqualTo(8);
    assertThat(ended.log()).contains("the component tNeo4jInput", "Camel routes");
  }

  @Test
  void settingsThatWouldChangeTheResultAreRefused() throws IOException {
    Map<String, String> oldJsonPath = Map.of("READ_BY", "JSONPATH", "JSON_PATH_VERSION", "0_8_0");
    write("json.item", job(node("tFileInputJSON", oldJsonPath)));
    String link =
        "<connection connectorName='FLOW' label='row1' lineStyle='0'"
            + " source='tFixedFlowInput_1' target='tSchemaComplianceCheck_1'/>";
    write(
        "dates.item",
        job(
            node("tFixedFlowInput", Map.of())
                + node("tSchemaComplianceCheck", Map.of("FAST_DATE_CHECK", "true"))
                + link));

    Command.Ended json = run("json.item");
    assertThat(json.log()).contains("JsonPath 0.8");
    assertThat(json.exitCode()).isEqualTo(8);
    Command.Ended dates = run("dates.item");
    assertThat(dates.log()).contains("the fastest date check");
    assertThat(dates.exitCode()).isEqualTo(8);
  }

  private Command.Ended run(String... words) {
    return Command.in(folder)
        .withSetting("SAMOVAR_CACHE", folder.resolve("cache").toString())
        .execute(Stream.concat(Stream.of("run"), Stream.of(words)).toArray(String[]::new));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private static String job(String nodes) {
    return """
        <ProcessType defaultContext="Default">
          <context name="Default"><contextParameter name="who" type="id_String" value="developer"/></context>
          <context name="PROD"><contextParameter name="who" type="id_String" value="&quot;operator&quot;"/></context>
          %s
        </ProcessType>"""
        .formatted(nodes);
  }

  private static String java(String code) {
    return node("tJava", Map.of("CODE", code));
  }

  private static String call(String name, String id) {
    return node("tRunJob", Map.of("PROCESS", name, "PROCESS:PROCESS_TYPE_PROCESS", id));
  }

  private static String node(String component, Map<String, String> settings) {
    String setting = "<elementParameter name='%s' value='%s'/>";
    StringBuilder xml = new StringBuilder("<node componentName='" + component + "'>");
    xml.append(setting.formatted("UNIQUE_NAME", component + "_1"));
    settings.forEach((name, value) -> xml.append(setting.formatted(name, value)));
    return xml + "</node>";
  }
}
