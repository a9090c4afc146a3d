package cabinet.games.escape;

import cabinet.api.Dice;
import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.api.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A whole game of Escape!: its levels, its tries and its score. */
public final class EscapeState {
  private static final int PAUSE_TICKS = Escape.PACE.ticksIn(2000);

  /** In endless play, the campaign is only ever the level in hand. */
  final @Nullable Endless endless;

  private final Dice dice;

  /** What each cleared level paid. */
  private final List<Long> scores = new ArrayList<>();

  int levelIndex;
  int triesLeft;
  Chase chase;
  boolean immortal;
  boolean hasCheated;
  private Campaign campaign;
  private int pauseTicks;

  EscapeState(Campaign campaign, Dice dice) {
    this(campaign, null, dice);
  }

  EscapeState(Endless endless, Dice dice) {
    this(endless.level(0, dice), endless, dice);
  }

  private EscapeState(Campaign campaign, @Nullable Endless endless, Dice dice) {
    this.campaign = campaign;
    this.endless = endless;
    this.dice = dice;
    triesLeft = campaign.tries();
    chase = freshChase();
  }

  public Campaign campaign() {
    return campaign;
  }

  public Board board() {
    return campaign.boardOf(level());
  }

  public List<Long> scores() {
    return List.copyOf(scores);
  }

  public long total() {
    long total = 0;
    for (long score : scores) {
      total += score;
    }
    return total;
  }

  Campaign.Level level() {
    return campaign.levels().get(endless == null ? levelIndex : 0);
  }

  Outcome outcome() {
    if (endless == null && scores.size() == campaign.levels().size()) {
      return Outcome.WON;
    }
    return triesLeft == 0 ? Outcome.LOST : Outcome.PLAYING;
  }

  void step(List<EscapeCommand> commands, Consumer<Event> events) {
    for (EscapeCommand command : commands) {
      switch (command) {
        case EscapeCommand.Steer _, EscapeCommand.Stop _ -> chase.queue(command);
        case EscapeCommand.ToggleImmortality _ -> {
          immortal = !immortal;
          hasCheated = true;
        }
        case EscapeCommand.Leave _ -> events.accept(new Event.Leave());
      }
    }
    // Leaving takes no round, so that the game waits exactly as the player last saw it.
    if (commands.contains(new EscapeCommand.Leave())) {
      return;
    }
    if (chase.outcome == Outcome.PLAYING) {
      chase.round(board(), dice, immortal);
      settle(events);
    } else if (--pauseTicks == 0) {
      moveOn();
    }
  }

  private void settle(Consumer<Event> events) {
    if (chase.outcome == Outcome.WON) {
      scores.add((long) level().points() + chase.bonus());
      pauseTicks = PAUSE_TICKS;
      events.accept(outcome() == Outcome.WON ? Sound.VICTORY : Sound.LEVEL_UP);
    } else if (chase.outcome == Outcome.LOST) {
      triesLeft--;
      pauseTicks = PAUSE_TICKS;
      events.accept(Sound.DEATH);
    }
  }

  private void moveOn() {
    if (chase.outcome == Outcome.WON) {
      levelIndex++;
      campaign = endless == null ? campaign : endless.level(levelIndex, dice);
      triesLeft = campaign.tries();
    }
    chase = freshChase();
  }

  private Chase freshChase() {
    return new Chase(board(), level(), dice);
  }
}
