package cabinet.render;

import cabinet.api.Canvas;
import cabinet.api.Size;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Scenery that has been painted once, shared by every player who has the same kind of screen. */
final class BackdropCache {
  /** With more than this, all are forgotten, and those in use are soon painted again. */
  private static final int MOST = 64;

  private record Commission(Class<?> painter, Object subject, Size size, Look look) {}

  private static final Map<Commission, Frame> PAINTED = new ConcurrentHashMap<>();

  private BackdropCache() {}

  static Frame of(Object subject, Consumer<Canvas> painter, Size size, Look look) {
    Commission commission = new Commission(painter.getClass(), subject, size, look);
    Frame backdrop = PAINTED.get(commission);
    if (backdrop == null) {
      backdrop = new Frame(size, look);
      painter.accept(backdrop.canvas());
      if (PAINTED.size() >= MOST) {
        PAINTED.clear();
      }
      PAINTED.put(commission, backdrop);
    }
    return backdrop;
  }
}
