package cabinet.testing;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One game under test, with no console round it: press keys, let ticks pass, read the screen. */
public final class Play<S, C> {
  private final Machine<S, C> machine;
  private final AttachedView<S, C> view;
  private final List<Event> events = new ArrayList<>();

  public Play(Game<S, C> game, Setup setup) {
    machine = Machine.start(InstalledGame.of(game), setup);
    view = machine.attach(0);
  }

  /** The player's end of it, for holding keys and letting them go. */
  public AttachedView<S, C> view() {
    return view;
  }

  /** A game past its title screen, with options given as {@code key=value}. */
  public static <S, C> Play<S, C> of(Game<S, C> game, long seed, String... options) {
    Map<String, String> chosen =
        Stream.of(options)
            .map(option -> option.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    return new Play<>(game, InstalledGame.of(game).setUp(seed, chosen, false, _ -> {}));
  }

  public S state() {
    return machine.state();
  }

  public Status status() {
    return machine.status();
  }

  public long ticks() {
    return machine.ticks();
  }

  public List<Event> events() {
    return events;
  }

  /** In a turn-based game, an input that is a command takes its turn at once. */
  public Play<S, C> feed(Input input) {
    view.feed(input);
    return machine.pace().isRealTime() ? this : tick(1);
  }

  public Play<S, C> press(Key... keys) {
    Stream.of(keys).forEach(key -> feed(key.press()));
    return this;
  }

  public Play<S, C> type(String text) {
    return press(text.codePoints().mapToObj(Key::new).toArray(Key[]::new));
  }

  /** Lets so many ticks pass, or fewer if the game ends. */
  public Play<S, C> tick(int count) {
    for (int i = 0; i < count && machine.canStep() && !status().isOver(); i++) {
      machine.step(events::add);
    }
    return this;
  }

  /** Lets ticks pass until the state is as wanted, which must happen before the game ends. */
  public Play<S, C> until(Predicate<S> wanted) {
    for (int i = 0; !wanted.test(state()); i++) {
      assertThat(i < 100_000 && !status().isOver())
          .as(() -> "it never happened:\n" + screen())
          .isTrue();
      tick(1);
    }
    return this;
  }

  /** Lets the autopilot play until the state is as wanted, the game ends, or the ticks run out. */
  public Play<S, C> fly(int mostTicks, Predicate<S> wanted) {
    AutopilotDriver<S> pilot = new AutopilotDriver<>(machine, 0, view);
    for (int i = 0; i < mostTicks && !wanted.test(state()) && !status().isOver(); i++) {
      pilot.fly();
      tick(1);
    }
    return this;
  }

  public Frame picture(Look look) {
    return view.picture(look);
  }

  public String screen() {
    return picture(Look.PLAIN).toString();
  }
}
