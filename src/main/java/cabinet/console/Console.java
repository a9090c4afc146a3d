package cabinet.console;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Device;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.kernel.saving.StoreFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * A stack of screens, and what holds on all of them: help, muting, quitting, notices, and the pause
 * on a display that is too small. One thread drives it; it is over when its last screen has closed.
 */
public final class Console {
  /** A notice outlives the keys that were on their way when it appeared. */
  private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(2);

  private static final long ALARM_CHECK_NANOS = TimeUnit.SECONDS.toNanos(1);

  private static final Action QUIT =
      ScreenActions.unhinted("quit", "save and quit", Key.control('c'));
  private static final Action MUTE = ScreenActions.unhinted("mute", "sound off or on", Key.F2);
  private static final Action GIVE_UP = Action.of("quit", "quit", Key.of('q'));

  private final LongSupplier clock;
  private final Deque<Screen> screens = new ArrayDeque<>();
  private final SoundSwitch speaker = new SoundSwitch();
  private Supplier<Optional<String>> alarm = Optional::empty;
  private Size display = Size.STANDARD;
  private Device device = Device.TERMINAL;
  private boolean remote;
  private String notice = "";
  private long noticeSince;
  private boolean noticeSeen;

  /** A console whose time, in nanoseconds, comes from the given clock. */
  public Console(LongSupplier clock) {
    this.clock = clock;
  }

  public long now() {
    return clock.getAsLong();
  }

  /** The time so many milliseconds from now. */
  public long after(long millis) {
    return now() + TimeUnit.MILLISECONDS.toNanos(millis);
  }

  public SoundSwitch speaker() {
    return speaker;
  }

  /** What is known so far of the player's controls. */
  public Device device() {
    return device;
  }

  public void plugInto(Device controls) {
    device = controls;
  }

  /** From now on no message names a file or an exception, which are the host's business. */
  public void keepHostsSecrets() {
    remote = true;
  }

  public void open(Screen screen) {
    pause();
    screens.push(screen);
    pauseIfCramped();
  }

  /** Closes the top screen. */
  public void back() {
    closeTop();
    if (!screens.isEmpty()) {
      guard(screens.element()::uncover);
      pauseIfCramped();
    }
  }

  /** Closes the top screen and opens another, without the one beneath coming between. */
  public void replace(Screen screen) {
    closeTop();
    open(screen);
  }

  public void quit() {
    while (!screens.isEmpty()) {
      closeTop();
    }
  }

  public boolean isOver() {
    return screens.isEmpty();
  }

  public void pause() {
    if (!screens.isEmpty()) {
      guard(screens.element()::pause);
    }
  }

  /**
   * The display has said nothing since a moment on this console's clock, and may have seen nothing.
   */
  public void cutOff(long since) {
    if (!screens.isEmpty()) {
      guard(() -> screens.element().cutOff(since));
    }
  }

  /** Shows a message at the foot of the screen, until a key is pressed a little later. */
  public void tell(String message) {
    notice = message;
    noticeSince = now();
    noticeSeen = false;
  }

  public void dismissNotice() {
    notice = "";
  }

  /** The notice that a console which is over had no time to show. */
  public Optional<String> partingWords() {
    return noticeSeen || notice.isEmpty() ? Optional.empty() : Optional.of(notice);
  }

  /** Shows a warning across the top of every screen for as long as the source has one. */
  public void watch(Supplier<Optional<String>> source) {
    alarm = source;
  }

  public void resize(Size size) {
    display = size;
    pauseIfCramped();
  }

  public void handle(Input input) {
    if (isOver()) {
      return;
    }
    device = device.after(input);
    if (input instanceof Input.Press && now() - noticeSince >= NOTICE_NANOS) {
      dismissNotice();
    }
    Screen top = screens.element();
    KeyMap own = new KeyMap().on(QUIT, this::quit);
    if (isCramped()) {
      own.on(GIVE_UP, this::quit).handle(input);
      return;
    }
    own.on(MUTE, () -> attempt(() -> tell(speaker.toggle())))
        .onlyIf(
            !(top instanceof HelpScreen),
            ConsoleActions.HELP,
            () -> open(new HelpScreen(this, top)));
    if (!own.handle(input)) {
      guard(() -> {
        if (!top.keys().handle(input)) {
          top.handle(input instanceof Input.Pointer pointer ? within(top, pointer) : input);
        }
      });
    }
  }

  /** What works on every screen, for the help. */
  List<Action> actions() {
    return speaker.isPluggedIn() ? List.of(MUTE, QUIT) : List.of(QUIT);
  }

  /** Does something for the player, who is told why if it is refused. */
  public void attempt(Runnable action) {
    try {
      action.run();
    } catch (Refusal refusal) {
      if (refusal instanceof StoreFailure failure && failure.isPermanent()) {
        throw refusal;
      }
      tell(
          remote && refusal instanceof StoreFailure
              ? StoreFailure.IN_PUBLIC
              : refusal.getMessage());
    }
  }

  /** When there is next something to do without any input. */
  public long wakeAt() {
    long wake = screens.element().wakeAt();
    return alarm.get().isPresent() ? Math.min(wake, now() + ALARM_CHECK_NANOS) : wake;
  }

  /** Wakes the top screen if its time has come, and then says how late that was. */
  public OptionalLong advance() {
    if (isOver() || screens.element().wakeAt() > now()) {
      return OptionalLong.empty();
    }
    long lateness = now() - screens.element().wakeAt();
    guard(screens.element()::wake);
    return OptionalLong.of(lateness);
  }

  /** Lets the screen do what it had put off for the sake of its frame. */
  public void settle() {
    if (!isOver()) {
      guard(screens.element()::settle);
    }
  }

  /** Draws the top screen or, if that throws, the one beneath it. */
  public void draw(Canvas canvas) {
    int depth = screens.size();
    guard(() -> drawTop(canvas));
    if (screens.size() < depth && !isOver()) {
      canvas.clear(Colour.BLACK);
      draw(canvas);
    }
  }

  private void drawTop(Canvas canvas) {
    Screen top = screens.element();
    if (isCramped()) {
      Overlays.tooSmall(canvas, top.smallest());
      return;
    }
    Canvas stage = canvas.middle(top.size().atMost(display));
    top.draw(stage);
    if (!notice.isEmpty()) {
      Overlays.notice(stage, notice);
      noticeSeen = true;
    }
    alarm.get().ifPresent(text -> Overlays.alarm(stage, remote ? StoreFailure.IN_PUBLIC : text));
  }

  private void closeTop() {
    Screen top = screens.pop();
    try {
      attempt(top::close);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
      tell(abandon(top, fault));
    }
  }

  /**
   * Runs the top screen's code, and with it perhaps a game's. If that throws, only the screen goes.
   */
  private void guard(Runnable code) {
    Screen top = screens.element();
    try {
      attempt(code);
    } catch (Refusal permanent) {
      throw permanent;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
      screens.remove(top);
      String message = abandon(top, fault);
      if (isOver()) {
        throw new Refusal(message, fault);
      }
      guard(screens.element()::uncover);
      tell(message);
    }
  }

  private String abandon(Screen screen, Throwable fault) {
    return screen.abandon() + (remote ? "" : " " + fault);
  }

  private Input within(Screen screen, Input.Pointer pointer) {
    Size stage = screen.size().atMost(display);
    int top = (display.rows() - stage.rows()) / 2;
    int left = (display.columns() - stage.columns()) / 2;
    return new Input.Pointer(pointer.action(), pointer.row() - top, pointer.column() - left);
  }

  private boolean isCramped() {
    return !isOver() && !display.holds(screens.element().smallest());
  }

  private void pauseIfCramped() {
    if (isCramped()) {
      pause();
    }
  }
}
