package cabinet.engine.codec;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Stored;
import cabinet.api.StoredOnce;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.DayOfWeek;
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
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** One of each kind of value that a 0.1.0 plug-in could keep in its state. */
@SuppressWarnings({
  "unused",
  "JdkObsolete",
  "JavaUtilDate",
  "rawtypes",
  "ClassCanBeStatic",
  "HidingField",
  "NonApiType",
  "BadInstanceof",
  "UnnecessaryStringBuilder",
  "JavaDurationGetSecondsToToSeconds"
})
final class Menagerie {
  enum Suit {
    SPADES,
    HEARTS {
      @Override
      public String toString() {
        return "♥";
      }
    }
  }

  sealed interface Card {}

  @Stored("pip")
  record Pip(Suit suit, int number) implements Card {}

  @Stored("joker")
  enum Joker implements Card {
    RED,
    BLACK
  }

  @Stored("blank")
  static final class Blank implements Card {}

  sealed interface Court extends Card {}

  @Stored("king")
  record King() implements Court {}

  sealed interface Maybe<T> {}

  @Stored("some")
  record Some<T>(T value) implements Maybe<T> {}

  static sealed class Animal permits Dog {
    int legs = 4;
  }

  @Stored("dog")
  static final class Dog extends Animal {
    boolean barks = true;
  }

  static class Base<T> {
    static int shared;
    transient int cache;
    int hidden = 1;
    int zed = 2;
    T content;
  }

  static final class Derived extends Base<Cell> {
    int hidden = 3;
    int alpha = 4;

    Derived() {
      content = new Cell(1, 2);
    }
  }

  static final class Empty {}

  static final class OnlyTransient {
    transient int cache;
  }

  final class Inner {
    int depth = 1;
  }

  static final class Chain {
    Optional<Chain> next = Optional.empty();
  }

  static final class Path extends LinkedList<Cell> {}

  record Name(String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  record Box<T>(T one, List<? extends T> more) {}

  @StoredOnce
  record Page(String text) {}

  @StoredOnce
  record Book(List<Page> pages) {}

  byte tiny = -3;
  short small = 300;
  char letter = 'é';
  int[] edges = {
    0, 23, 24, 255, 256, 65_535, 65_536, Integer.MAX_VALUE, -1, -24, -25, -257, Integer.MIN_VALUE
  };
  long[] wide = {
    5,
    1L << 31,
    (1L << 32) - 1,
    1L << 32,
    -(1L << 31) - 1,
    -(1L << 32),
    -(1L << 32) - 1,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  float[] floats = {1.5f, Float.NaN, -0f};
  double[] doubles = {1.5, 0.1, Double.NEGATIVE_INFINITY};
  boolean[][] flags = {{true, false}, {}};
  byte[] bytes = {1, -2};
  char[][] rows = {{'a', 'b'}, {'\0'}};
  short[] shorts = {-1};
  Integer[] boxes = {1, null};
  Long boxedLong = 3L;
  Character boxedChar = 'x';
  Boolean nothing = null;
  String[] texts = {
    "",
    null,
    "é".repeat(23),
    "a".repeat(255),
    "é".repeat(256),
    "a".repeat(3996),
    "a".repeat(3997),
    "a" + "😀".repeat(5000)
  };
  CharSequence sequence = "abc";
  StringBuilder builder = new StringBuilder("typed");
  StringBuffer buffer = new StringBuffer("typed");
  Suit suit = Suit.HEARTS;

  List<Cell> list = List.of(new Cell(1, 2));
  List<Cell>[] lists = listsOf(list);
  Collection<Integer> collection = List.of(1);
  Iterable<Integer> iterable = List.of(1);
  Queue<Integer> queue = new ArrayDeque<>(List.of(2, 1));
  Deque<Integer> deque = new LinkedList<>(Arrays.asList(1, null));
  ArrayDeque<Integer> arrayDeque = new ArrayDeque<>(List.of(2, 1));
  Set<Suit> suits = EnumSet.allOf(Suit.class);
  HashSet<Integer> hashSet = new HashSet<>(List.of(2, 1));
  SequencedSet<String> sequenced = new LinkedHashSet<>(List.of("b", "a"));
  SortedSet<String> sorted = new TreeSet<>(List.of("b", "a"));
  Stack<Integer> stack = new Stack<>();
  PriorityQueue<Integer> heap = new PriorityQueue<>(List.of(3, 1, 2));
  CopyOnWriteArrayList<Integer> shared = new CopyOnWriteArrayList<>(List.of(1));
  Path path = new Path();

  Map<String, Card> byText = Collections.singletonMap("a", null);
  Map<Suit, Integer> byEnum = new EnumMap<>(Map.of(Suit.HEARTS, 1, Suit.SPADES, 2));
  EnumMap<Joker, Integer> byJoker = new EnumMap<>(Map.of(Joker.RED, 1));
  LinkedHashMap<Suit, Integer> byEnumInOrder = new LinkedHashMap<>(Map.of(Suit.HEARTS, 1));
  NavigableMap<Integer, String> byInt = new TreeMap<>(Map.of(-1, "a", 300, "b"));
  Map<Long, Integer> byLong = Map.of(1L << 40, 1);
  Map<Short, Integer> byShort = Map.of((short) -1, 1);
  Map<Byte, Integer> byByte = Map.of((byte) -1, 1);
  HashMap<Character, Integer> byChar = new HashMap<>(Map.of('c', 1));
  Map<Double, Integer> byDouble = Map.of(1e10, 1);
  Map<Boolean, Integer> byFlag = Map.of(true, 1);
  Map<Name, Integer> byName = Map.of(new Name("Ada"), 1);
  Map<UUID, Integer> byId = Map.of(new UUID(1, 2), 1);
  Map<LocalDate, Integer> byDay = Map.of(LocalDate.of(2020, 1, 2), 1);
  ConcurrentMap<String, Integer> concurrent = new ConcurrentHashMap<>(Map.of("a", 1));
  Map.Entry<String, Cell> entry = Map.entry("a", new Cell(1, 1));

  Optional<Card> some = Optional.of(new King());
  Optional<Cell> none = Optional.empty();
  OptionalInt someInt = OptionalInt.of(1);
  OptionalLong noLong = OptionalLong.empty();
  OptionalDouble someDouble = OptionalDouble.of(1);

  List<Card> cards = List.of(new Pip(Suit.HEARTS, 3), Joker.RED, new Blank(), new King());
  Pip pip = new Pip(Suit.SPADES, 1);
  Court court = new King();
  Maybe<Cell> maybe = new Some<>(new Cell(3, 4));
  Animal[] animals = {new Animal(), new Dog()};
  Derived derived = new Derived();
  Empty empty = new Empty();
  OnlyTransient onlyTransient = new OnlyTransient();
  Inner inner = new Inner();
  Chain chain = new Chain();
  Box<Cell> box = new Box<>(new Cell(1, 1), List.of(new Cell(2, 2)));
  Book book = new Book(List.of(new Page("once upon a time")));
  Dice dice = new Dice(-7);
  Runnable neverSet = null;

  Object text = "s";
  List<Object> plain = List.of(1, 1L << 40, 1.5f, 0.5, true, List.of("a"), Map.of("k", 1));
  List raw = List.of(1);
  Number number = 3;
  BigInteger[] bigs = {BigInteger.ZERO, BigInteger.valueOf(-200), BigInteger.TWO.pow(71)};
  BigDecimal[] decimals = {
    new BigDecimal("1.50"), new BigDecimal("-1e3"), new BigDecimal("12345678901234567890123.4")
  };
  UUID id = new UUID(1, 2);
  AtomicInteger atomicInt = new AtomicInteger(1);
  AtomicLong atomicLong = new AtomicLong(1);
  AtomicBoolean atomicFlag = new AtomicBoolean();
  AtomicReference<Cell> reference = new AtomicReference<>(new Cell(1, 1));
  Duration duration = Duration.ofSeconds(61);
  Period period = Period.ofDays(3);
  Instant instant = Instant.ofEpochMilli(5);
  LocalDate day = LocalDate.of(2020, 1, 2);
  LocalTime noon = LocalTime.NOON;
  LocalDateTime moment = day.atTime(noon);
  OffsetDateTime offset = moment.atOffset(ZoneOffset.UTC);
  ZonedDateTime zoned = moment.atZone(ZoneOffset.UTC);
  Year year = Year.of(2020);
  YearMonth yearMonth = YearMonth.of(2020, 1);
  MonthDay monthDay = MonthDay.of(1, 2);
  Month month = Month.MAY;
  DayOfWeek weekday = DayOfWeek.MONDAY;
  Date date = new Date(1000);
  Locale locale = Locale.UK;
  Pattern pattern = Pattern.compile("a+");
  URI uri = URI.create("a:b");

  Menagerie() {
    stack.push(1);
    path.add(new Cell(5, 6));
    chain.next = Optional.of(new Chain());
  }

  @SuppressWarnings("unchecked")
  private static List<Cell>[] listsOf(List<Cell> list) {
    return new List[] {list};
  }
}
