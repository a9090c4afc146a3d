package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Shape;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.AbstractMap;
import java.util.BitSet;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Java's less common value types. They would make the page's script larger, so it has none. */
public final class LibraryShapes {
  private LibraryShapes() {}

  @SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
  public // Which types a game uses is up to the game.
  static @Nullable Shape find(DeclaredType type, Shapes shapes) {
    Class<?> raw = type.raw();
    return switch (raw.getName()) {
      case "java.lang.Number", "java.math.BigInteger", "java.math.BigDecimal" ->
          new NumberShape(raw);
      case "java.lang.StringBuffer" ->
          ConvertedShape.asText(StringBuffer.class, String::valueOf, StringBuffer::new);
      case "java.net.URI" -> ConvertedShape.asText(URI.class, URI::toString, URI::create);
      case "java.util.Locale" ->
          ConvertedShape.asText(Locale.class, Locale::toLanguageTag, Locale::forLanguageTag);
      case "java.util.regex.Pattern" ->
          ConvertedShape.asText(Pattern.class, Pattern::pattern, Pattern::compile);
      case "java.util.BitSet" ->
          as(byte[].class, BitSet.class, BitSet::toByteArray, BitSet::valueOf);
      case "java.util.UUID" ->
          as(byte[].class, UUID.class, LibraryShapes::bytesOf, LibraryShapes::uuidOf);
      case "java.util.Map$Entry", "java.util.AbstractMap$SimpleEntry" ->
          new ConvertedShape(
              shapes.of(new DeclaredType(LinkedHashMap.class, type.arguments())),
              value -> mapOf((Map.Entry<?, ?>) value),
              map -> new AbstractMap.SimpleEntry<>(((Map<?, ?>) map).entrySet().iterator().next()),
              null);
      case "java.util.concurrent.atomic.AtomicBoolean" ->
          as(Boolean.class, AtomicBoolean.class, AtomicBoolean::get, AtomicBoolean::new);
      case "java.util.concurrent.atomic.AtomicInteger" ->
          as(Integer.class, AtomicInteger.class, AtomicInteger::get, AtomicInteger::new);
      case "java.util.concurrent.atomic.AtomicLong" ->
          as(Long.class, AtomicLong.class, AtomicLong::get, AtomicLong::new);
      case "java.util.concurrent.atomic.AtomicReference" ->
          new ConvertedShape(
              shapes.of(type.argument(0)),
              value -> ((AtomicReference<?>) value).get(),
              AtomicReference::new,
              AtomicReference::new);
      case "java.util.Date" ->
          ConvertedShape.asText(
              Date.class,
              date ->
                  new DateTimeFormatterBuilder()
                      .appendInstant(3)
                      .toFormatter(Locale.ROOT)
                      .format(date.toInstant()),
              text -> Date.from(Instant.parse(text)));
      case "java.time.Duration" ->
          ConvertedShape.asText(Duration.class, Duration::toString, Duration::parse);
      case "java.time.Period" ->
          ConvertedShape.asText(Period.class, Period::toString, Period::parse);
      case "java.time.Instant" ->
          ConvertedShape.asText(Instant.class, Instant::toString, Instant::parse);
      case "java.time.LocalDate" ->
          ConvertedShape.asText(LocalDate.class, LocalDate::toString, LocalDate::parse);
      case "java.time.LocalTime" ->
          ConvertedShape.asText(
              LocalTime.class, DateTimeFormatter.ISO_LOCAL_TIME::format, LocalTime::parse);
      case "java.time.LocalDateTime" ->
          ConvertedShape.asText(
              LocalDateTime.class,
              DateTimeFormatter.ISO_LOCAL_DATE_TIME::format,
              LocalDateTime::parse);
      case "java.time.OffsetDateTime" ->
          ConvertedShape.asText(
              OffsetDateTime.class,
              DateTimeFormatter.ISO_OFFSET_DATE_TIME::format,
              OffsetDateTime::parse);
      case "java.time.ZonedDateTime" ->
          ConvertedShape.asText(
              ZonedDateTime.class,
              DateTimeFormatter.ISO_OFFSET_DATE_TIME::format,
              ZonedDateTime::parse);
      case "java.time.YearMonth" ->
          ConvertedShape.asText(YearMonth.class, YearMonth::toString, YearMonth::parse);
      case "java.time.MonthDay" ->
          ConvertedShape.asText(MonthDay.class, MonthDay::toString, MonthDay::parse);
      case "java.time.Year" -> as(Integer.class, Year.class, Year::getValue, Year::of);
      case "java.time.Month" -> as(Integer.class, Month.class, Month::getValue, Month::of);
      default -> null;
    };
  }

  private static <S, T> Shape as(
      Class<S> stored, Class<T> type, Function<T, S> toStored, Function<S, T> fromStored) {
    return new ConvertedShape(
        Shape.of(stored),
        value -> toStored.apply(type.cast(value)),
        value -> fromStored.apply(stored.cast(value)),
        null);
  }

  private static Map<?, ?> mapOf(Map.Entry<?, ?> entry) {
    return Collections.singletonMap(entry.getKey(), entry.getValue());
  }

  private static byte[] bytesOf(UUID id) {
    return ByteBuffer.allocate(16)
        .putLong(id.getMostSignificantBits())
        .putLong(id.getLeastSignificantBits())
        .array();
  }

  private static UUID uuidOf(byte[] bytes) {
    ByteBuffer halves = ByteBuffer.wrap(bytes);
    return new UUID(halves.getLong(0), halves.getLong(8));
  }
}
