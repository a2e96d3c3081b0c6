package samovar.spark;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import samovar.data.Field;
import samovar.data.Format;
import samovar.data.Schema;
import samovar.data.convert.Conversions;

/**
 * A value on its way to or from a task. This is Java's serialization, extended to all records and
 * to schemas, so that steps need not know about it and tasks get no more of a file than their
 * steps.
 */
final class Parcel<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private record RecordForm(Class<?> type, List<@Nullable Object> values) implements Serializable {}

  private record SchemaForm(List<Field> fields) implements Serializable {}

  /** Its converter is made anew from the format. */
  private record LazyFieldForm(Field eager) implements Serializable {}

  private final byte[] bytes;
  private final int hash;

  private Parcel(byte[] bytes) {
    this.bytes = bytes;
    hash = Arrays.hashCode(bytes);
  }

  static <T> Parcel<T> of(T value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new Packer(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Parcel<>(bytes.toByteArray());
  }

  @SuppressWarnings("unchecked") // It is what was packed.
  T open(Conversions conversions) {
    try (ObjectInputStream in = new Opener(new ByteArrayInputStream(bytes), conversions)) {
      return (T) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Parcel<?> parcel && Arrays.equals(bytes, parcel.bytes);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  private static final class Packer extends ObjectOutputStream {
    Packer(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) throws IOException {
      if (value instanceof Schema schema) {
        return new SchemaForm(schema.fields());
      } else if (value instanceof Field field && field.isLazy()) {
        return new LazyFieldForm(field.eager());
      } else if (value instanceof Serializable) {
        return value;
      } else if (value instanceof List<?> view) {
        return new ArrayList<>(view);
      }
      return value instanceof Record ? formOf(value) : value;
    }

    private static RecordForm formOf(Object record) throws IOException {
      List<@Nullable Object> values = new ArrayList<>();
      try {
        for (RecordComponent component : record.getClass().getRecordComponents()) {
          Method accessor = component.getAccessor();
          accessor.setAccessible(true);
          values.add(accessor.invoke(record));
        }
      } catch (ReflectiveOperationException e) {
        throw new IOException(e);
      }
      return new RecordForm(record.getClass(), values);
    }
  }

  private static final class Opener extends ObjectInputStream {
    private final Conversions conversions;

    Opener(InputStream in, Conversions conversions) throws IOException {
      super(in);
      this.conversions = conversions;
      enableResolveObject(true);
    }

    @Override
    protected Object resolveObject(Object value) throws IOException {
      if (value instanceof SchemaForm form) {
        return new Schema(form.fields());
      } else if (value instanceof LazyFieldForm form) {
        return lazy(form.eager());
      }
      return value instanceof RecordForm form ? recordOf(form) : value;
    }

    private Field lazy(Field field) {
      Format format = requireNonNull(field.source()).format();
      Field read = Field.of(field.name(), field.type()).withFormat(format);
      return field.withSource(new Field.Source(format, conversions.parser(read)));
    }

    private static Object recordOf(RecordForm form) throws IOException {
      Class<?>[] types =
          Stream.of(form.type().getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      try {
        Constructor<?> constructor = form.type().getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(form.values().toArray());
      } catch (ReflectiveOperationException e) {
        throw new IOException(e);
      }
    }
  }
}
