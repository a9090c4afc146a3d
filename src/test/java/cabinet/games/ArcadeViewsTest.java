package cabinet.games;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.Simulation;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.render.Look;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Banners and effects are in no state, and yet every way of looking at a game shows them. */
class ArcadeViewsTest {
  private static final int TICKS = 6000;

  private static Recorder<?, ?> record(String id) {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    return new Recorder<>(game, game.setUp(1, Map.of(), false, _ -> {}));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "snake",
        "ghost-hunter",
        "space-invaders",
        "chicken-invaders",
        "tracer",
        "letter-mover",
        "daniels-game"
      })
  void aSeekShowsEachMomentAsItLookedInPlay(String id) {
    Recorder<?, ?> recorder = record(id);
    Simulation<?, ?> run = new Simulation<>(recorder).withAutopilot();
    Map<Long, long[]> live = new LinkedHashMap<>();
    while (run.ticks() < TICKS / 4 && !run.machine().status().isOver()) {
      // With a snapshot at each moment, only what the view asks to be told of can bring effects
      // back.
      run.run(run.ticks() + 13);
      recorder.snap();
      live.put(run.ticks(), run.view().picture(Look.FULL).cells());
    }
    Playback<?, ?> playback = new Playback<>(recorder.replay(), 0);
    AttachedView<?, ?> view = playback.view();
    live.forEach((tick, cells) -> {
      playback.seek(tick);
      assertThat(view.picture(Look.FULL).cells()).as("tick %d", tick).isEqualTo(cells);
    });
  }

  @ParameterizedTest
  @CsvSource({
    "snake,READY",
    "letter-mover,READY",
    "ghost-hunter,READY;MAZE 2;CAUGHT!;READY",
    "space-invaders,WAVE 1;WAVE 2;HIT!",
    "chicken-invaders,WAVE 1: THE LONG ROW;WAVE 2: THE WEAVERS;SCRAMBLED!",
    "tracer,READY;ROUND WON;READY;LEVEL 2;CRASHED"
  })
  void aFreshViewShowsTheBannerOfEachIntermission(String id, String headlines) {
    Machine<?, ?> machine = record(id).machine();
    AutopilotDriver<?> autopilot = new AutopilotDriver<>(machine);
    Deque<String> awaited = new ArrayDeque<>(List.of(headlines.split(";", -1)));
    boolean onSecondLevel = false;
    while (!awaited.isEmpty() && machine.ticks() < 2 * TICKS && !machine.status().isOver()) {
      String fresh = machine.picture(Look.PLAIN).toString();
      if (fresh.contains("  " + awaited.element() + "  ")) {
        onSecondLevel |= awaited.remove().contains("2");
      }
      // From the second level on nobody plays, so that a life is soon lost.
      if (!onSecondLevel) {
        autopilot.fly();
      }
      machine.step(_ -> {});
    }
    assertThat(awaited).isEmpty();
  }
}
