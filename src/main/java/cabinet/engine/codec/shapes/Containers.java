package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Platform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the class that a collection or map is restored as. Only its items are stored, so that is
 * the declared class, or for an interface one that keeps the order in which they were written.
 */
final class Containers {
  private Containers() {}

  @SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"}) // A queue must be able to hold null.
  static Supplier<Object> collections(DeclaredType type, Class<?> item) {
    Class<?> raw = type.raw();
    if (raw.isAssignableFrom(ArrayList.class)) {
      return ArrayList::new;
    } else if (raw == HashSet.class) {
      return HashSet::new;
    } else if (raw.isAssignableFrom(LinkedHashSet.class)) {
      return LinkedHashSet::new;
    } else if (raw.isAssignableFrom(LinkedList.class)) {
      return LinkedList::new;
    } else if (raw.isAssignableFrom(TreeSet.class)) {
      return TreeSet::new;
    } else if (raw == ArrayDeque.class) {
      return ArrayDeque::new;
    } else if (raw == EnumSet.class) {
      return () -> EnumSet.noneOf((Class) item);
    }
    return blanks(type);
  }

  @SuppressWarnings({
    "unchecked",
    "rawtypes"
  }) // The key is an enum, or restoring says that it is not.
  static Supplier<Object> maps(DeclaredType type, Class<?> key) {
    Class<?> raw = type.raw();
    if (raw == EnumMap.class || (raw == Map.class && key.isEnum())) {
      return () -> new EnumMap(key);
    } else if (raw == HashMap.class) {
      return HashMap::new;
    } else if (raw.isAssignableFrom(LinkedHashMap.class)) {
      return LinkedHashMap::new;
    } else if (raw.isAssignableFrom(TreeMap.class)) {
      return TreeMap::new;
    } else if (raw.isAssignableFrom(ConcurrentHashMap.class)) {
      return ConcurrentHashMap::new;
    }
    return blanks(type);
  }

  /** Objects to a container that would put further items elsewhere once it has been restored. */
  static void requireSameOrder(Object container, Object restored, Encoder out) {
    if (comparatorOf(container) != null) {
      throw sortedByComparator();
    }
    if (container.getClass() == HashSet.class || container.getClass() == HashMap.class) {
      String name = container.getClass().getSimpleName();
      throw new CodecException("is a " + name + ", whose order can change. Use a Linked" + name);
    }
    if (container instanceof SortedSet
        || container instanceof SortedMap
        || container instanceof EnumSet
        || container instanceof PriorityQueue
        || container instanceof LinkedHashMap) {
      out.requireSameClass(container, restored.getClass());
    }
  }

  static @Nullable Object comparatorOf(Object container) {
    return switch (container) {
      case SortedSet<?> set -> set.comparator();
      case SortedMap<?, ?> map -> map.comparator();
      case PriorityQueue<?> queue -> queue.comparator();
      default -> null;
    };
  }

  static CodecException sortedByComparator() {
    return new CodecException(
        "is sorted by a Comparator, which cannot be stored. Make what it sorts Comparable");
  }

  private static Supplier<Object> blanks(DeclaredType type) {
    if (!type.isAbstract()) {
      return Platform.blanks(type);
    }
    return () -> {
      throw new CodecException("is a " + type.raw().getName() + ", which cannot be restored");
    };
  }
}
