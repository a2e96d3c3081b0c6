package samovar;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "data",
          "parallel",
          "spill",
          "model",
          "net",
          "files",
          "db",
          "script",
          "engine",
          "steps",
          "job",
          "kettle",
          "talend",
          "inspect",
          "report",
          "compare",
          "launch",
          "api",
          "server",
          "cli");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("samovar");

  @Test
  void dependenciesPointOneWay() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] later =
          LAYERS.subList(i + 1, LAYERS.size()).stream()
              .map(layer -> "samovar." + layer + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("samovar." + LAYERS.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .allowEmptyShould(true)
          .check(SOURCE);
    }
  }

  @Test
  void everyPackageIsInALayer() {
    assertThat(SOURCE)
        .allMatch(
            type ->
                LAYERS.stream()
                    .anyMatch(layer -> type.getName().startsWith("samovar." + layer + ".")));
  }

  @Test
  void stepsKnowNoEngine() {
    noClasses()
        .that()
        .resideInAPackage("samovar.steps..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("samovar.engine..", "com.lmax..")
        .check(SOURCE);
  }
}
