package cabinet.frontend.browser;

import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.engine.AttachedView;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.page.PageEncoder;

/** Draws views, and encodes what has changed, as a host would for the same painter. */
final class PageScreen {
  private final PageEncoder encoder = new PageEncoder();
  private Frame frame = new Frame(Size.STANDARD, Look.PIXELS);
  private Device device = Device.BROWSER;

  void use(Device controls) {
    device = controls;
  }

  Device device() {
    return device;
  }

  void hear(Event event) {
    if (event instanceof Sound sound) {
      encoder.play(sound);
    }
  }

  byte[] changes(AttachedView<?, ?> view) {
    Size size = view.size().atMost(Look.WINDOW);
    if (!size.equals(frame.size())) {
      frame = new Frame(size, Look.PIXELS);
    }
    frame.clear();
    frame.paintFor(device);
    view.draw(frame.canvas());
    return encoder.encode(frame);
  }
}
