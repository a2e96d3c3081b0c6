package samovar.kettle;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import samovar.data.Failure;
import samovar.model.Refusals;
import samovar.model.Transformation;
import samovar.steps.nested.Template;
import samovar.steps.nested.Template.Injection;

/** A Kettle transformation whose tags are edited before they are translated. */
record KettleTemplate(KettleFile file) implements Template {
  KettleTemplate {
    if (!file.root().name().equals("transformation")) {
      throw new Failure(file.path() + " is no transformation, so it cannot be a template");
    }
  }

  @Override
  public List<String> stepNames() {
    return file.root().names("step");
  }

  @Override
  public Template with(List<Injection> injections) {
    List<Tag> tags = new ArrayList<>();
    Refusals refusals = new Refusals(file.path());
    for (Tag tag : file.root().children()) {
      String name = tag.name().equalsIgnoreCase("step") ? tag.text("name") : null;
      List<Injection> own =
          injections.stream().filter(injection -> injection.step().equalsIgnoreCase(name)).toList();
      if (own.isEmpty()) {
        tags.add(tag);
      } else {
        refusals.attempt("step '" + name + "'", () -> tags.add(StepInjector.inject(tag, own)));
      }
    }
    refusals.throwIfAny();
    return new KettleTemplate(
        new KettleFile(file.path(), file.root().withChildren(tags), file.shared()));
  }

  @Override
  public Transformation translate() {
    return new TransformationReader(file).read();
  }

  @Override
  public void write(String name, OutputStream stream) throws IOException {
    TagWriter.write(file.root().withText("info/name", name), stream);
  }
}
