package samovar.steps.scoring;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import samovar.data.Failure;
import samovar.files.InputFile;
import samovar.model.Context;

/** A classifier or clusterer of Weka, for one thread. */
final class WekaModel {
  private static final String INSTANCE = "weka.core.Instance";
  private static final String CLUSTERER = "weka.clusterers.Clusterer";

  /** A saved model is serialized Java, which could otherwise bring any class to life. */
  private static final String ALLOWED =
      "weka.**;no.uib.cipr.**;libsvm.*;de.bwaldvogel.**;java.lang.*;java.util.**;java.text.*;"
          + "java.math.*;java.io.File;sun.util.calendar.*;!*";

  /** An attribute's {@code labels} are empty unless it is nominal. */
  record Attribute(String name, boolean isNumeric, List<String> labels, Object own) {}

  private final Weka weka;
  private final Object model;
  private final Object header;
  private final List<Attribute> attributes = new ArrayList<>();
  private final Method setDataset;
  private final Method distribution;

  private WekaModel(Weka weka, Object model, Object header) {
    this.weka = weka;
    this.model = model;
    this.header = header;
    for (int i = 0; i < (int) Weka.call(header, "numAttributes"); i++) {
      attributes.add(attributeOf(Weka.call(header, "attribute", i)));
    }
    setDataset = weka.method(INSTANCE, "setDataset", header.getClass());
    distribution =
        weka.method(
            clusters() ? CLUSTERER : "weka.classifiers.Classifier",
            "distributionForInstance",
            weka.type(INSTANCE));
  }

  /** Reads PMML from a file that ends in {@code .xml}, and else what Weka's Explorer saves. */
  static WekaModel read(InputFile file, Context context) {
    Weka weka = Weka.of(context);
    String name = file.name().toLowerCase(Locale.ROOT);
    try (InputStream stream = new BufferedInputStream(file.open())) {
      if (name.endsWith(".xml")) {
        Method parse = weka.method("weka.core.pmml.PMMLFactory", "getPMMLModel", InputStream.class);
        Object model = Weka.invoke(parse, null, stream);
        Object header =
            Weka.call(Weka.call(model, "getMiningSchema"), "getMiningSchemaAsInstances");
        return new WekaModel(weka, model, header);
      }
      return deserialize(name.endsWith(".gz") ? new GZIPInputStream(stream) : stream, weka);
    } catch (IOException e) {
      throw Failure.cannot("read the Weka model " + file.name(), e);
    } catch (Failure | ClassNotFoundException e) {
      throw new Failure("cannot read the Weka model " + file.name() + ": " + e.getMessage(), e);
    }
  }

  List<Attribute> attributes() {
    return attributes;
  }

  boolean clusters() {
    return weka.type(CLUSTERER).isInstance(model);
  }

  int clusterCount() {
    return (int) Weka.call(model, "numberOfClusters");
  }

  /** What a classifier predicts. */
  Attribute target() {
    return attributes.get((int) Weka.call(header, "classIndex"));
  }

  /** A value for each attribute, with NaN for a missing one, gives a share for each outcome. */
  double[] score(double[] values) {
    Object instance = weka.create("weka.core.DenseInstance", 1.0, values);
    Weka.invoke(setDataset, instance, header);
    return (double[]) Weka.invoke(distribution, model, instance);
  }

  private static WekaModel deserialize(InputStream stream, Weka weka)
      throws IOException, ClassNotFoundException {
    ObjectInputStream objects =
        new ObjectInputStream(stream) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass saved) {
            return weka.type(saved.getName());
          }
        };
    objects.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED));
    Object model = objects.readObject();
    Object header = next(objects);
    if (!weka.type("weka.core.Instances").isInstance(header)) {
      throw new Failure("it was saved without its attributes. Save it from Weka's Explorer.");
    }
    // A clusterer may be followed by the attributes that it ignores.
    if (next(objects) instanceof int[] ignored) {
      Arrays.sort(ignored);
      for (int i = ignored.length - 1; i >= 0; i--) {
        Weka.call(requireNonNull(header), "deleteAttributeAt", ignored[i]);
      }
    }
    return new WekaModel(weka, model, requireNonNull(header));
  }

  private static @Nullable Object next(ObjectInputStream objects)
      throws IOException, ClassNotFoundException {
    try {
      return objects.readObject();
    } catch (EOFException end) {
      return null;
    }
  }

  private static Attribute attributeOf(Object own) {
    List<String> labels = new ArrayList<>();
    if ((boolean) Weka.call(own, "isNominal")) {
      for (int i = 0; i < (int) Weka.call(own, "numValues"); i++) {
        labels.add((String) Weka.call(own, "value", i));
      }
    }
    return new Attribute(
        (String) Weka.call(own, "name"), (boolean) Weka.call(own, "isNumeric"), labels, own);
  }
}
