package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A type that is stored as another: an {@code Optional} as what it holds, or as null. */
final class ConvertedShape extends Shape {
  final Shape stored;

  /** Gives what a stored null stands for. */
  final @Nullable Supplier<Object> empty;

  private final Function<Object, @Nullable Object> toStored;
  private final Function<Object, Object> fromStored;

  ConvertedShape(
      Shape stored,
      Function<Object, @Nullable Object> toStored,
      Function<Object, Object> fromStored,
      @Nullable Supplier<Object> empty) {
    this.stored = stored;
    this.toStored = toStored;
    this.fromStored = fromStored;
    this.empty = empty;
  }

  static <T> Shape asText(Class<T> type, Function<T, String> print, Function<String, T> parse) {
    return new ConvertedShape(
        ScalarShape.TEXT,
        value -> print.apply(type.cast(value)),
        text -> parse.apply((String) text),
        null);
  }

  static @Nullable Shape find(DeclaredType type, Shapes shapes) {
    Class<?> raw = type.raw();
    if (raw == Optional.class) {
      return new ConvertedShape(
          shapes.of(type.argument(0)),
          value -> ((Optional<?>) value).orElse(null),
          Optional::of,
          Optional::empty);
    } else if (raw == OptionalInt.class) {
      return new ConvertedShape(
          Shape.of(Integer.class),
          value -> value instanceof OptionalInt some && some.isPresent() ? some.getAsInt() : null,
          number -> OptionalInt.of((Integer) number),
          OptionalInt::empty);
    } else if (raw == OptionalLong.class) {
      return new ConvertedShape(
          Shape.of(Long.class),
          value -> value instanceof OptionalLong some && some.isPresent() ? some.getAsLong() : null,
          number -> OptionalLong.of((Long) number),
          OptionalLong::empty);
    } else if (raw == OptionalDouble.class) {
      return new ConvertedShape(
          Shape.of(Double.class),
          value ->
              value instanceof OptionalDouble some && some.isPresent() ? some.getAsDouble() : null,
          number -> OptionalDouble.of((Double) number),
          OptionalDouble::empty);
    } else if (raw == StringBuilder.class) {
      return asText(StringBuilder.class, StringBuilder::toString, StringBuilder::new);
    }
    return null;
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    stored.write(toStored.apply(value), out);
  }

  @Override
  public Object readValue(Decoder in) {
    return fromStored.apply(stored.readValue(in));
  }

  @Override
  public @Nullable Object absent() {
    return empty == null ? null : empty.get();
  }
}
