package samovar.launch;

import java.nio.file.Path;
import java.util.List;
import samovar.model.Definition;
import samovar.model.Diagram;
import samovar.model.Loader;
import samovar.model.Run;
import samovar.talend.TalendReader;

/** Hands each file to the reader of its format. Talend's is made only if a file needs it. */
record AnyFormat(Loader kettle, Run run) implements Loader {
  @Override
  public Definition load(Path file) {
    return readerOf(file).load(file);
  }

  @Override
  public List<Secret> secretsIn(Path file) {
    return readerOf(file).secretsIn(file);
  }

  @Override
  public boolean recognizes(Path file) {
    return readerOf(file).recognizes(file);
  }

  @Override
  public Diagram diagramOf(Path file) {
    return readerOf(file).diagramOf(file);
  }

  private Loader readerOf(Path file) {
    return TalendReader.takes(file) ? TalendReader.of(run) : kettle;
  }
}
