package cabinet.host;

import cabinet.api.Device;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.Optional;
import java.util.function.Consumer;

/** One connection, as a connection sees it. Nothing here may wait for the network. */
public interface Transport {
  /** How a connection ends, which tells a browser whether to come straight back. */
  enum Parting {
    QUIT,
    REFUSED,
    COME_BACK
  }

  /** {@code ssh} or {@code web}. */
  String via();

  String address();

  Size size();

  Look look();

  default Device device() {
    return Device.TERMINAL;
  }

  /**
   * Sends what has changed since the last frame, and says how many bytes that was. Unless that is
   * 0, it is not called again until {@code sent} has been run.
   */
  int send(Frame frame, Runnable sent);

  default Optional<Consumer<Sound>> loudspeaker() {
    return Optional.empty();
  }

  /** Asks the other end whether it is keeping up, and runs {@code alive} if it says so. */
  void probe(Runnable alive);

  /** Ends the connection politely, and then by force if that takes long. */
  void close(Parting parting, String message);
}
