package cabinet.frontend.window;

import cabinet.api.Input;
import cabinet.api.Key;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns the toolkit's key events into presses, releases and pastes. */
final class Keyboard implements KeyListener {
  private final Consumer<Input> inputs;

  /** What each key that is down was taken for, since Shift may change before it comes up. */
  private final Map<Integer, Key> held = new LinkedHashMap<>();

  /** A typed character does not say which key made it. */
  private int lastPressed = KeyEvent.VK_UNDEFINED;

  Keyboard(Consumer<Input> inputs) {
    this.inputs = inputs;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int code = event.getKeyCode();
    lastPressed = code;
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    boolean control = event.isControlDown() && !event.isAltDown();
    if (code == KeyEvent.VK_V && (control || event.isMetaDown())) {
      paste();
    } else if (control && code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
      press(Key.control((char) code));
    } else {
      named(code).ifPresent(this::press);
    }
  }

  /** Characters come this way, after the layout, dead keys and input methods have had their say. */
  @Override
  public void keyTyped(KeyEvent event) {
    Key key = new Key(event.getKeyChar());
    if (key.isPrintable() && !event.isMetaDown()) {
      press(key);
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    Key key = held.remove(event.getKeyCode());
    if (key != null) {
      inputs.accept(new Input.Release(key));
    }
  }

  /** Once the focus has gone, keys come up in another window. */
  void releaseAll() {
    held.values().forEach(key -> inputs.accept(new Input.Release(key)));
    held.clear();
  }

  private void press(Key key) {
    held.put(lastPressed, key);
    inputs.accept(key.press());
  }

  private void paste() {
    try {
      Object text =
          Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
      inputs.accept(new Input.Paste(text.toString().strip().replaceAll("\\R|\\t", " ")));
    } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
      // There is nothing to paste.
    }
  }

  private static Optional<Key> named(int code) {
    return Optional.ofNullable(
        switch (code) {
          case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Key.UP;
          case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Key.RIGHT;
          case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Key.DOWN;
          case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Key.LEFT;
          case KeyEvent.VK_ENTER -> Key.ENTER;
          case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
          case KeyEvent.VK_TAB -> Key.TAB;
          case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
          case KeyEvent.VK_DELETE -> Key.DELETE;
          case KeyEvent.VK_HOME -> Key.HOME;
          case KeyEvent.VK_END -> Key.END;
          case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
          case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
          case KeyEvent.VK_F1 -> Key.F1;
          case KeyEvent.VK_F2 -> Key.F2;
          default -> null;
        });
  }
}
