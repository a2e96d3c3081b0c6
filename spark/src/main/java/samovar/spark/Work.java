package samovar.spark;

import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** What a task does with one partition. It travels in a {@link Parcel}, so it is a record. */
interface Work<I, O> {
  Iterator<O> run(Task task, Iterator<I> input);

  /** Asks for each value only when it is needed, and ends with the first null. */
  static <T> Iterator<T> pulling(Supplier<@Nullable T> next) {
    return Stream.generate(next).takeWhile(Objects::nonNull).iterator();
  }

  static <T> Stream<T> stream(Iterator<T> values) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(values, Spliterator.ORDERED), false);
  }
}
