package samovar.talend.project;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import samovar.data.Failure;

/**
 * The classes of one project in one session. Its jobs share one copy of each routine, and so its
 * static fields.
 */
public final class ProjectClasses extends URLClassLoader {
  private final Map<String, byte[]> compiled = new ConcurrentHashMap<>();

  public ProjectClasses(List<Path> jars, ClassLoader parent) {
    super(new URL[0], parent);
    for (Path jar : jars) {
      try {
        addURL(jar.toUri().toURL());
      } catch (MalformedURLException e) {
        throw Failure.cannot("read " + jar, e);
      }
    }
  }

  public synchronized Class<?> define(Program program) throws ClassNotFoundException {
    if (!compiled.containsKey(program.className())) {
      program.classes().forEach(compiled::putIfAbsent);
    }
    return loadClass(program.className());
  }

  /** The parent is not asked for what is ours: looking through all its jars takes long. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] bytes = compiled.get(name);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
