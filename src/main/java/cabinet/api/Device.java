package cabinet.api;

/**
 * What a player's controls can do, so that hints and help say only what is true of them.
 *
 * @param reportsReleases whether a key can be held; many terminals never say that one has come up
 * @param hasControlKeys false in a browser, which keeps Ctrl-C and its kin for itself
 */
public record Device(boolean reportsReleases, boolean hasControlKeys, boolean hasKeyboard) {
  /** A terminal, until it is seen to report a release. */
  public static final Device TERMINAL = new Device(false, true, true);

  public static final Device WINDOW = new Device(true, true, true);
  public static final Device BROWSER = new Device(true, false, true);

  /** A touch screen. Its buttons bear their own labels, so it needs no hints. */
  public static final Device TOUCH = new Device(true, false, false);

  /** What is known of this device once it has sent an input. */
  public Device after(Input input) {
    return !reportsReleases && input instanceof Input.Release
        ? new Device(true, hasControlKeys, hasKeyboard)
        : this;
  }
}
