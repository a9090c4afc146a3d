package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.console.widgets.Theme;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Ticker;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * A replay with a timeline under it: for watching a run, and for choosing where to rewind one to.
 */
final class ReplayScreen<S, C> implements Screen {
  /** Speeds in quarters, from 0.25x to 16x. */
  private static final int SLOWEST = 1;

  private static final int NORMAL = 4;
  private static final int FASTEST = 64;
  private static final int NUDGE_MILLIS = 250;
  private static final int JUMP_MILLIS = 10_000;

  /** A stray Tab, and then a number and Enter, must not wipe out a long game. */
  private static final int UNASKED_MILLIS = 10_000;

  /** Why the replay is on: its name on the timeline, and what Enter and Esc then mean. */
  enum Purpose {
    WATCHING("REPLAY", "take over", "back"),
    REWINDING("REWIND", "play on", "cancel");

    private final String title;
    private final String enter;
    private final String escape;

    Purpose(String title, String enter, String escape) {
      this.title = title;
      this.enter = enter;
      this.escape = escape;
    }
  }

  private final Console console;
  private final Playback<S, C> playback;
  private final Replay<S, C> replay;
  private final Purpose purpose;
  private final Size smallest;
  private final Consumer<Playback<S, C>> playOn;
  private final Ticker ticker;
  private boolean rolling;
  private int speed = NORMAL;

  ReplayScreen(
      Console console,
      Playback<S, C> playback,
      Purpose purpose,
      Size smallest,
      Consumer<Playback<S, C>> playOn) {
    this.console = console;
    this.playback = playback;
    this.purpose = purpose;
    this.smallest = smallest;
    this.playOn = playOn;
    replay = playback.replay();
    ticker = new Ticker(console::now);
    ticker.restart(replay.tickMillis());
    rolling = purpose == Purpose.WATCHING;
    if (!replay.hasCurrentRules()) {
      console.tell(
          "The rules have changed since this was played, so it goes from snapshot to snapshot.");
    }
  }

  @Override
  public long wakeAt() {
    return rolling && !playback.isAtEnd() ? ticker.due() : NEVER;
  }

  /** Above normal speed, frames come no faster: each shows several ticks, in silence. */
  @Override
  public void wake() {
    ticker.beat((long) replay.tickMillis() * NORMAL / Math.min(speed, NORMAL));
    for (int tick = 0; tick < Math.max(1, speed / NORMAL); tick++) {
      playback.advance(speed > NORMAL ? _ -> {} : console.speaker());
    }
  }

  @Override
  public void pause() {
    rolling = false;
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE) || input.is(Key.TAB) || input.is('q')) {
      console.back();
    } else if (input.is(Key.ENTER)) {
      takeOver();
    } else if (input.is(' ')) {
      rolling = !rolling || playback.isAtEnd();
      playback.seek(playback.isAtEnd() ? 0 : playback.position());
      ticker.restart(0);
    } else if (input.is(Key.UP) || input.is('+') || input.is('=')) {
      speed = Math.min(FASTEST, 2 * speed);
    } else if (input.is(Key.DOWN) || input.is('-')) {
      speed = Math.max(SLOWEST, speed / 2);
    } else if (input instanceof Input.Press(Key key)) {
      rolling &= !key.is(',') && !key.is('.');
      destination(key).ifPresent(playback::seek);
    }
  }

  private void takeOver() {
    if (playback.machine().status().isOver()) {
      throw new Refusal("The game is over by now. Go back a little first.");
    }
    console.dismissNotice();
    long lostTicks = replay.ticks() - playback.position();
    if (purpose == Purpose.REWINDING
        && replay.tally().outcome() == Outcome.PLAYING
        && lostTicks * replay.tickMillis() > UNASKED_MILLIS) {
      long lostMillis = replay.tally().playedMillis() - replay.playedMillisAt(playback.position());
      console.open(
          new ConfirmScreen(
              console,
              this,
              "Go back to here? The last "
                  + Text.clock(lostMillis)
                  + " of this game will be gone for good.",
              () -> playOn.accept(playback)));
    } else {
      playOn.accept(playback);
    }
  }

  private OptionalLong destination(Key key) {
    int way = key.equals(Key.LEFT) || key.equals(Key.PAGE_UP) || key.is(',') ? -1 : 1;
    if (key.equals(Key.LEFT) || key.equals(Key.RIGHT)) {
      return OptionalLong.of(
          playback.position()
              + (long) way * Math.max(1, (rolling ? 8 : 1) * NUDGE_MILLIS / replay.tickMillis()));
    }
    if (key.equals(Key.PAGE_UP) || key.equals(Key.PAGE_DOWN)) {
      return OptionalLong.of(
          playback.position() + (long) way * (JUMP_MILLIS / replay.tickMillis()));
    }
    if (key.is(',') || key.is('.')) {
      return OptionalLong.of(playback.position() + way);
    }
    if (key.equals(Key.HOME) || key.equals(Key.END)) {
      return OptionalLong.of(key.equals(Key.HOME) ? 0 : replay.ticks());
    }
    return key.code() >= '0' && key.code() <= '9'
        ? OptionalLong.of(replay.ticks() * (key.code() - '0') / 10)
        : OptionalLong.empty();
  }

  @Override
  public void draw(Canvas canvas) {
    playback.view().draw(canvas);
    Tally end = replay.tally();
    if (playback.isAtEnd() && end.outcome() != Outcome.PLAYING) {
      Hud.banner(
          canvas,
          1,
          Colour.CYAN,
          "THE END",
          (end.outcome() == Outcome.WON ? "Won" : "Lost") + " with " + Text.number(end.score()));
    }
    Canvas line = canvas.area(canvas.rows() - 1, 0, new Size(1, canvas.columns()));
    line.clear(Colour.CHARCOAL);
    String motion = wakeAt() == NEVER ? "||" : "▶";
    String pace = speed < NORMAL ? (speed == SLOWEST ? "0.25x" : "0.5x") : speed / NORMAL + "x";
    int left =
        line.text(
            0,
            0,
            " " + purpose.title + " ",
            Style.of(Colour.CYAN).on(Colour.BLACK).bold().inverse());
    left = line.text(0, left + 1, motion + " " + pace, Theme.STRONG);
    int right = Math.max(left, line.columns() - (purpose.enter + purpose.escape).length() - 27);
    drawTimeline(line.area(0, left + 1, new Size(1, Math.max(0, right - left - 1))));
    Hud.hints(
        line.area(0, right, new Size(1, line.columns() - right)),
        Hud.item("←→", "seek"),
        Hud.item("Enter", purpose.enter),
        Hud.item("Esc", purpose.escape),
        Hud.item("F1", ""));
  }

  private void drawTimeline(Canvas line) {
    String time =
        " "
            + Text.clock(replay.playedMillisAt(playback.position()))
            + "/"
            + Text.clock(replay.tally().playedMillis());
    int width = line.columns() - time.length();
    long knob = (width - 1L) * playback.position() / Math.max(1, replay.ticks());
    for (int column = 0; column < width; column++) {
      line.put(
          0,
          column,
          column == knob ? '●' : column < knob ? '━' : '─',
          column <= knob ? Theme.KEY : Theme.RULE);
    }
    line.text(0, width, time, Style.PLAIN);
  }

  @Override
  public Help help() {
    return Help.of(
        purpose == Purpose.WATCHING ? "Replay" : "Rewind",
        "Find any moment, and play on from it if you like. A game that is rewound or taken over is not ranked. A finished game stays as it was: playing on starts a new one.",
        "Left, Right",
        "go back or on a little",
        ", and .",
        "one tick back or on",
        "PgUp, PgDn",
        "ten seconds back or on",
        "0-9, Home, End",
        "jump through the whole run",
        "Space",
        "play or pause",
        "Up, Down",
        "faster or slower, from 0.25x to 16x",
        "Enter",
        "play on from here",
        "Esc",
        "leave, with nothing changed");
  }

  @Override
  public Size size() {
    return playback.view().size();
  }

  @Override
  public Size smallest() {
    return smallest;
  }
}
