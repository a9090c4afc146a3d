package cabinet.games.lemipc;

import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Refusal;
import cabinet.api.Text;

/** How a piece picks its team's target and its own step. */
public enum Strategy {
  CLASSIC,
  SMART;

  public static Strategy named(String word) {
    for (Strategy strategy : values()) {
      if (strategy.name().equalsIgnoreCase(word)) {
        return strategy;
      }
    }
    throw new Refusal("There is no strategy called '" + word + "'. Choose classic or smart.");
  }

  /** The enemy to hunt, given the one that the team has hunted so far, who may be nobody. */
  public int aim(Battle battle, int piece, int standing) {
    return switch (this) {
      case CLASSIC -> ClassicStrategy.aim(battle, piece, standing);
      case SMART -> SmartStrategy.aim(battle, piece, standing);
    };
  }

  /** The step of a piece that has one to take. The dice only break ties. */
  public Direction step(Battle battle, int piece, int target, Dice tieBreaks) {
    return tieBreaks.pick(
        switch (this) {
          case CLASSIC -> ClassicStrategy.steps(battle, piece, target);
          case SMART -> SmartStrategy.steps(battle, piece, target);
        });
  }

  /** Takes a piece's turn: settles its team's target, then moves. */
  public void play(Battle battle, int piece, int standing, Dice tieBreaks) {
    int target = aim(battle, piece, standing);
    battle.aim(battle.team(piece), target);
    battle.move(piece, step(battle, piece, target, tieBreaks));
  }

  public String word() {
    return Text.lower(name());
  }
}
