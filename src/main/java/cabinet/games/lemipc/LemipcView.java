package cabinet.games.lemipc;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Hud;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A battle in the console: the common scene, with the player's actions and prompts. */
final class LemipcView implements View<LemipcState, LemipcCommand> {
  @Override
  public boolean offers(LemipcState state, Action action) {
    return !action.equals(state.inCommand ? LemipcActions.COMMAND : LemipcActions.WATCH);
  }

  @Override
  public Optional<LemipcCommand> act(LemipcState state, Action action) {
    if (action.equals(LemipcActions.WATCH) || action.equals(LemipcActions.COMMAND)) {
      return Optional.of(new LemipcCommand.HandOver());
    }
    if (action.equals(LemipcActions.FASTER) || action.equals(LemipcActions.SLOWER)) {
      return Optional.of(new LemipcCommand.Hurry(action.equals(LemipcActions.FASTER)));
    }
    return action.direction().filter(_ -> state.awaitsCommand()).map(LemipcCommand.Step::new);
  }

  @Override
  public void draw(LemipcState state, Canvas canvas) {
    List<String> captions = new ArrayList<>();
    for (Lineup.Team team : state.lineup.teams()) {
      captions.add(captions.isEmpty() && state.inCommand ? "you" : team.strategy().word());
    }
    new BattleScene(
            state.battle, captions, state.turn, state.awaitsCommand(), state.sinceMove, state.pace)
        .draw(canvas);
    Hud.statusLine(
        canvas,
        "LEM-IPC",
        Colour.CYAN,
        Hud.item("Pace", state.pace + " ms"),
        Hud.item("Move", state.battle.moves()),
        Hud.item("Score", state.score));
    Hud.hints(
        canvas,
        ConsoleActions.after(
            LemipcActions.ALL.stream().filter(action -> offers(state, action)).toList()));
  }
}
