package samovar.steps.scoring;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.apache.commons.lang3.reflect.ConstructorUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.db.Drivers;
import samovar.db.MissingDriver;
import samovar.model.Context;

/** Calls the Weka in the user's {@code lib} folder. It is under the GPL, so Samovar has none. */
record Weka(ClassLoader jars) {
  static Weka of(Context context) {
    Weka weka = new Weka(Drivers.libraries(context));
    weka.type("weka.core.Instances");
    return weka;
  }

  Class<?> type(String name) {
    try {
      return Class.forName(name, false, jars);
    } catch (ClassNotFoundException e) {
      throw new MissingDriver(
          "Weka's class '"
              + name
              + "' is missing. Put weka.jar, and those of the model's packages, in Samovar's lib"
              + " folder, or name them with --driver.",
          e);
    }
  }

  Object create(String type, Object... arguments) {
    return attempt(() -> ConstructorUtils.invokeConstructor(type(type), arguments));
  }

  /** The method of a class or interface, for calls that are made for each row. */
  Method method(String type, String name, Class<?>... parameters) {
    return (Method) attempt(() -> type(type).getMethod(name, parameters));
  }

  static Object call(Object target, String method, Object... arguments) {
    return attempt(() -> MethodUtils.invokeMethod(target, method, arguments));
  }

  static Object invoke(Method method, @Nullable Object target, Object... arguments) {
    return attempt(() -> method.invoke(target, arguments));
  }

  private interface Reflection {
    Object run() throws ReflectiveOperationException;
  }

  private static Object attempt(Reflection reflection) {
    try {
      return reflection.run();
    } catch (InvocationTargetException e) {
      throw new Failure("Weka failed: " + e.getCause(), e);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new Failure("this Weka is incomplete, or older than 3.7: " + e, e);
    }
  }
}
