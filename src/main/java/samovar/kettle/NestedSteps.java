package samovar.kettle;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import samovar.data.Field;
import samovar.data.Type;
import samovar.files.CalledFile;
import samovar.model.Definition;
import samovar.model.Job;
import samovar.model.Step;
import samovar.model.Transformation;
import samovar.steps.nested.Callee;
import samovar.steps.nested.Figure;
import samovar.steps.nested.FileExecutor;
import samovar.steps.nested.FileExecutor.Outlet;
import samovar.steps.nested.Injector;
import samovar.steps.nested.Mapping;
import samovar.steps.nested.MappingInput;
import samovar.steps.nested.MappingOutput;
import samovar.steps.nested.MetadataInjection;
import samovar.steps.nested.Renaming;
import samovar.steps.nested.SingleThreader;

/** Translates the steps that run other files. */
final class NestedSteps {
  static final Map<String, StepTranslator> TYPES =
      Map.of(
          "Mapping", NestedSteps::mapping,
          "SimpleMapping", NestedSteps::simpleMapping,
          "MappingInput",
              (step, file) ->
                  new MappingInput(
                      fields(step, "fields/field"), step.flag("fields/select_unspecified")),
          "MappingOutput", (step, file) -> new MappingOutput(),
          "Injector", (step, file) -> new Injector(fields(step, "fields/field")),
          "TransExecutor", (step, file) -> executor(Transformation.class, step, file),
          "JobExecutor", (step, file) -> executor(Job.class, step, file),
          "SingleThreader", NestedSteps::singleThreader,
          "MetaInject", NestedSteps::injection);

  private NestedSteps() {}

  private static Step mapping(Tag step, KettleFile file) {
    if (!step.has("mappings")) {
      return new Mapping(
          new Callee(transformation(step), List.of(), true),
          List.of(
              new Mapping.Route("", "", renames(step.child("input"), "field", "mapping"), false)),
          List.of(
              new Mapping.Route("", "", renames(step.child("output"), "mapping", "field"), false)));
    }
    return new Mapping(
        callee(transformation(step), step.child("mappings/parameters")),
        step.map(
            "mappings/input/mapping",
            tag -> route(tag, tag.text("output_step"), tag.text("input_step"))),
        step.map(
            "mappings/output/mapping",
            tag -> route(tag, tag.text("input_step"), tag.text("output_step"))));
  }

  private static Step simpleMapping(Tag step, KettleFile file) {
    return new Mapping(
        callee(transformation(step), step.child("mappings/parameters")),
        List.of(route(step.child("mappings/input/mapping"), "", "")),
        List.of(route(step.child("mappings/output/mapping"), "", "")));
  }

  private static Mapping.Route route(Tag tag, String inner, String outer) {
    return new Mapping.Route(
        inner, outer, renames(tag, "parent", "child"), tag.flag("rename_on_output"));
  }

  private static List<Renaming.Rename> renames(Tag parent, String from, String to) {
    return parent.map("connector", tag -> new Renaming.Rename(tag.text(from), tag.text(to)));
  }

  private static Step executor(Class<? extends Definition> kind, Tag step, KettleFile file) {
    boolean ofJob = kind == Job.class;
    Map<Outlet, String> destinations = new EnumMap<>(Outlet.class);
    destinations.put(Outlet.RESULT_ROWS, step.text("result_rows_target_step"));
    destinations.put(Outlet.FIGURES, step.text("execution_result_target_step"));
    destinations.put(Outlet.RESULT_FILES, step.text("result_files_target_step"));
    destinations.put(Outlet.INPUT_ROWS, step.text("executors_output_step"));
    destinations.values().removeIf(target -> !file.hasEnabledHop(step.text("name"), target));
    Map<Figure, String> figures = new EnumMap<>(Figure.class);
    for (Figure figure : Figure.values()) {
      figures.put(figure, step.text("execution_" + figure.name() + "_field"));
    }
    figures.values().removeIf(name -> name.isEmpty() || !destinations.containsKey(Outlet.FIGURES));
    return new FileExecutor(
        kind,
        callee(
            ofJob ? calledFile(step, "job_name", ".kjb") : transformation(step),
            step.child("parameters")),
        new FileExecutor.Grouping(
            step.text("group_size"), step.text("group_field"), step.text("group_time")),
        destinations,
        figures,
        fields(step, "result_rows_field"),
        // Kettle's Job executor gives the field this name, whatever its setting says.
        ofJob
            ? Field.of("filename", Type.STRING).withSize(255, 0)
            : Field.of(step.text("result_files_file_name_field", "FileName"), Type.STRING));
  }

  private static Step singleThreader(Tag step, KettleFile file) {
    List<Callee.Assignment> parameters =
        step.map(
            "parameters/parameter",
            tag -> new Callee.Assignment(tag.text("name"), tag.text("value"), ""));
    return new SingleThreader(
        new Callee(
            transformation(step), parameters, step.flag("parameters/pass_all_parameters", true)),
        step.text("batch_size"),
        step.text("batch_time"),
        step.text("inject_step"),
        step.text("retrieve_step"));
  }

  private static Step injection(Tag step, KettleFile file) {
    String streamTarget = step.text("stream_target_step");
    return new MetadataInjection(
        transformation(step),
        path -> new KettleTemplate(new KettleFile(path, TagParser.parse(path), file.shared())),
        step.map("mappings/mapping", NestedSteps::link).stream().distinct().toList(),
        step.text("source_step"),
        step.map(
            "source_output_fields/source_output_field",
            tag -> CommonTags.declaredField(tag, "source_output_field_")),
        streamTarget.isEmpty() ? "" : file.existingStep(step.text("stream_source_step")),
        streamTarget,
        step.text("target_file"),
        !step.flag("no_execution"));
  }

  private static MetadataInjection.Link link(Tag tag) {
    return new MetadataInjection.Link(
        tag.text("target_step_name"),
        tag.text("target_attribute_key"),
        tag.text("source_step"),
        tag.text("source_field"));
  }

  private static Callee callee(CalledFile file, Tag parameters) {
    List<Callee.Assignment> assignments =
        parameters.map(
            "variablemapping",
            tag ->
                new Callee.Assignment(tag.text("variable"), tag.text("input"), tag.text("field")));
    return new Callee(file, assignments, parameters.flag("inherit_all_vars"));
  }

  private static CalledFile transformation(Tag step) {
    return calledFile(step, "trans_name", ".ktr");
  }

  private static CalledFile calledFile(Tag step, String nameTag, String extension) {
    return CommonTags.calledFile(step, "directory_path", nameTag, extension);
  }

  private static List<Field> fields(Tag step, String path) {
    return step.map(path, tag -> CommonTags.declaredField(tag, "")).stream()
        .filter(field -> !field.name().isEmpty())
        .toList();
  }
}
