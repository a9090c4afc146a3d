package cabinet.games.lemipc;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The console's face of a battle: the common scene, with the player's keys and prompts. */
final class LemipcView implements View<LemipcState, LemipcCommand> {
  @Override
  public Optional<LemipcCommand> interpret(LemipcState skirmish, Input input) {
    if (input.is(Key.SPACE)) {
      return Optional.of(new LemipcCommand.HandOver());
    }
    if (input.is('+') || input.is('=') || input.is('-')) {
      return Optional.of(new LemipcCommand.Hurry(!input.is('-')));
    }
    return input.direction().filter(_ -> skirmish.awaitsOrder()).map(LemipcCommand.Step::new);
  }

  @Override
  public void draw(LemipcState skirmish, Canvas canvas) {
    List<String> captions = new ArrayList<>();
    for (Lineup.Team team : skirmish.lineup.teams()) {
      captions.add(captions.isEmpty() && skirmish.inCommand ? "you" : team.strategy().word());
    }
    new Scene(
            skirmish.battle,
            captions,
            skirmish.turn,
            skirmish.awaitsOrder(),
            skirmish.sinceMove,
            skirmish.pace)
        .draw(canvas);
    Hud.statusLine(
        canvas,
        "LEM-IPC",
        Colour.CYAN,
        Hud.item("Pace", skirmish.pace + " ms"),
        Hud.item("Move", skirmish.battle.moves()),
        Hud.item("Score", skirmish.score));
    Hud.hints(
        canvas,
        Hud.item("Arrows", "step"),
        Hud.item("Space", skirmish.inCommand ? "watch" : "take command"),
        Hud.item("+ -", "pace"),
        Hud.item("Esc", "pause"),
        Hud.item("F1", "help"));
  }
}
