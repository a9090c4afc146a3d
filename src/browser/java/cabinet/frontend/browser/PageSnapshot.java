package cabinet.frontend.browser;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.typedarrays.Int8Array;

/** A snapshot and the parts that it needs, as a plain object that IndexedDB can keep. */
public interface PageSnapshot extends JSObject {
  @JSProperty
  String getGame();

  @JSProperty
  int getTick();

  @JSProperty
  int getFormat();

  @JSProperty
  int getRules();

  @JSProperty
  Int8Array getData();

  /** By digest. */
  @JSProperty
  JSMapLike<Int8Array> getParts();
}
