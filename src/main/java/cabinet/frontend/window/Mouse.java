package cabinet.frontend.window;

import cabinet.api.Input;
import cabinet.api.Input.Pointer.Action;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Reports the mouse to pictures that ask for it, and hides its arrow where they draw their own. */
final class Mouse extends MouseAdapter {
  private static final Input.Pointer AWAY = new Input.Pointer(Action.MOVE, -1000, -1000);

  private final FramePanel glass;
  private final Consumer<Input> inputs;
  private final Cursor hidden =
      Toolkit.getDefaultToolkit()
          .createCustomCursor(
              new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB), new Point(), "hidden");
  private Input.Pointer last = AWAY;
  private boolean tracked;

  Mouse(FramePanel glass, Consumer<Input> inputs) {
    this.glass = glass;
    this.inputs = inputs;
  }

  @Override
  public void mouseEntered(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    report(glass.pointer(Action.MOVE, event.getX(), event.getY()));
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    Action action = SwingUtilities.isLeftMouseButton(event) ? Action.DRAG : Action.MOVE;
    report(glass.pointer(action, event.getX(), event.getY()));
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (event.getButton() == MouseEvent.BUTTON1) {
      report(glass.pointer(Action.DOWN, event.getX(), event.getY()));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (event.getButton() == MouseEvent.BUTTON1) {
      report(glass.pointer(Action.UP, event.getX(), event.getY()));
    }
  }

  @Override
  public void mouseExited(MouseEvent event) {
    report(AWAY);
  }

  /** A screen that has just begun to follow the mouse learns where it is, though it lies still. */
  void noticePicture() {
    if (glass.tracksPointer() && !tracked) {
      inputs.accept(new Input.Pointer(Action.MOVE, last.row(), last.column()));
    }
    tracked = glass.tracksPointer();
    chooseArrow();
  }

  private void report(Input.Pointer pointer) {
    last = pointer;
    if (glass.tracksPointer()) {
      inputs.accept(pointer);
    }
    chooseArrow();
  }

  private void chooseArrow() {
    Cursor wanted = glass.drawsPointer(last.cell()) ? hidden : Cursor.getDefaultCursor();
    if (!wanted.equals(glass.getCursor())) {
      glass.setCursor(wanted);
    }
  }
}
