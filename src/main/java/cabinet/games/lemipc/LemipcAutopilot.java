package cabinet.games.lemipc;

import cabinet.api.Autopilot;
import cabinet.api.Dice;
import cabinet.api.Key;
import java.util.Optional;

/** The autopilot: it steers team 1 as the smart strategy would, after a moment's thought. */
final class LemipcAutopilot implements Autopilot<LemipcState> {
  private static final int THINKING_MILLIS = 450;

  @Override
  public Optional<Key> press(LemipcState state) {
    if (!state.awaitsCommand() || state.sinceMove < THINKING_MILLIS) {
      return Optional.empty();
    }
    Battle battle = state.battle;
    int target = Strategy.SMART.aim(battle, state.turn, battle.target(LemipcState.HOME_TEAM));
    return Optional.of(
        Key.arrow(Strategy.SMART.step(battle, state.turn, target, new Dice(battle.moves()))));
  }
}
