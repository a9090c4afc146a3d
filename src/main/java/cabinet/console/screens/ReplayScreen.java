package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.Theme;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Ticker;
import java.util.function.Consumer;
import java.util.stream.Stream;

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

  private static final Action BACK =
      Action.of("back", "seek", Key.LEFT).explained("go back or on a little");
  private static final Action ON =
      Action.of("on", "seek", Key.RIGHT).explained("go back or on a little");
  private static final Action TICK_BACK =
      ScreenActions.unhinted("tick-back", "one tick back or on", Key.of(','));
  private static final Action TICK_ON =
      ScreenActions.unhinted("tick-on", "one tick back or on", Key.of('.'));
  private static final Action JUMP_BACK =
      ScreenActions.unhinted("jump-back", "ten seconds back or on", Key.PAGE_UP);
  private static final Action JUMP_ON =
      ScreenActions.unhinted("jump-on", "ten seconds back or on", Key.PAGE_DOWN);
  private static final String JUMPING = "jump through the whole run";
  private static final Action TENTH =
      ScreenActions.unhinted(
          "tenth", JUMPING, "0123456789".chars().mapToObj(Key::new).toArray(Key[]::new));
  private static final Action START = ScreenActions.unhinted("start", JUMPING, Key.HOME);
  private static final Action END = ScreenActions.unhinted("end", JUMPING, Key.END);
  private static final Action PLAY = ScreenActions.unhinted("play", "play or pause", Key.SPACE);
  private static final String SPEEDS = "faster or slower, from 0.25x to 16x";
  private static final Action FASTER =
      ScreenActions.unhinted("faster", SPEEDS, Key.UP, Key.of('+'), Key.of('='));
  private static final Action SLOWER =
      ScreenActions.unhinted("slower", SPEEDS, Key.DOWN, Key.of('-'));

  /** Why the replay is on: its name on the timeline, and what Enter and Esc then mean. */
  @SuppressWarnings("ImmutableEnumChecker") // Actions never change.
  enum Purpose {
    WATCHING("REPLAY", "take over", "back"),
    REWINDING("REWIND", "play on", "cancel");

    private final String title;
    private final Action playOn;
    private final Action leave;

    Purpose(String title, String enter, String escape) {
      this.title = title;
      playOn = Action.of("play-on", enter, Key.ENTER).explained("play on from here");
      leave =
          Action.of("leave", escape, Key.ESCAPE, Key.TAB, Key.of('q'))
              .explained("leave, with nothing changed");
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
  public KeyMap keys() {
    long nudge = Math.max(1, (rolling ? 8 : 1) * NUDGE_MILLIS / replay.tickMillis());
    long jump = JUMP_MILLIS / replay.tickMillis();
    return new KeyMap()
        .on(BACK, () -> move(-nudge))
        .on(ON, () -> move(nudge))
        .and(
            new KeyMap().on(TICK_BACK, () -> move(-1)).on(TICK_ON, () -> move(1)).then(this::pause))
        .on(JUMP_BACK, () -> move(-jump))
        .on(JUMP_ON, () -> move(jump))
        .onKey(
            TENTH,
            key -> playback.seek(replay.ticks() * Character.digit(key.latin().code(), 10) / 10))
        .on(START, () -> playback.seek(0))
        .on(END, () -> playback.seek(replay.ticks()))
        .on(PLAY, this::playOrPause)
        .on(FASTER, () -> speed = Math.min(FASTEST, 2 * speed))
        .on(SLOWER, () -> speed = Math.max(SLOWEST, speed / 2))
        .on(purpose.playOn, this::takeOver)
        .on(purpose.leave, console::back);
  }

  private void move(long ticks) {
    playback.seek(playback.position() + ticks);
  }

  private void playOrPause() {
    rolling = !rolling || playback.isAtEnd();
    playback.seek(playback.isAtEnd() ? 0 : playback.position());
    ticker.restart(0);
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
    // The timeline needs the room, so the arrows are drawn and the help goes unexplained.
    Hud.Item[] hints =
        Stream.concat(
                Legend.hints(keys().actions(), canvas.device()).stream()
                    .map(hint -> Hud.item(hint.keys().replace("Left, Right", "←→"), hint.action())),
                Stream.of(Hud.item(ConsoleActions.HELP.keys().getFirst().name(), "")))
            .toArray(Hud.Item[]::new);
    int right =
        Math.max(
            left,
            line.columns()
                + 1
                - Stream.of(hints)
                    .mapToInt(hint -> (hint.label() + hint.value()).length() + 3)
                    .sum());
    drawTimeline(line.area(0, left + 1, new Size(1, Math.max(0, right - left - 1))));
    Hud.hints(line.area(0, right, new Size(1, line.columns() - right)), hints);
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
    return new Help(
        purpose == Purpose.WATCHING ? "Replay" : "Rewind",
        "Find any moment, and play on from it if you like. A game that is rewound or taken over is not ranked. A finished game stays as it was: playing on starts a new one.");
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
