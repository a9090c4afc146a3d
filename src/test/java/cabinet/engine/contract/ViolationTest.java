package cabinet.engine.contract;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Autopilot;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.engine.InstalledGame;
import cabinet.testing.Abacus;
import cabinet.testing.Abacus.Beads;
import cabinet.testing.Abacus.Push;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The contract's clauses can fail: each is shown a game that breaks it. */
class ViolationTest {
  /** A game that keeps the contract until a test overrides part of it. */
  private static class Sound extends Abacus {
    Sound() {
      super(Pace.every(100), 1, 1);
    }

    @Override
    public void step(Beads beads, List<Push> pushes, Consumer<Event> events) {
      super.step(
          beads, pushes.stream().filter(push -> Character.isDigit(push.key())).toList(), events);
    }
  }

  private static Game<Beads, Push> drawing(BiConsumer<Beads, Canvas> draw) {
    return new Sound() {
      @Override
      public View<Beads, Push> view() {
        return new View<>() {
          @Override
          public Optional<Push> interpret(Beads beads, Input input) {
            return Optional.empty();
          }

          @Override
          public void draw(Beads beads, Canvas canvas) {
            draw.accept(beads, canvas);
          }
        };
      }
    };
  }

  private static Game<Beads, Push> flying(Autopilot<Beads> autopilot) {
    return new Sound() {
      @Override
      public Optional<Autopilot<Beads>> autopilot() {
        return Optional.of(autopilot);
      }
    };
  }

  private static String breachesOf(Game<?, ?> game) {
    StringJoiner found = new StringJoiner("\n");
    for (Contract.Clause clause : new Contract<>(InstalledGame.of(game)).clauses()) {
      try {
        clause.check();
      } catch (ContractViolation breach) {
        found.add(breach.getMessage());
      }
    }
    return found.toString();
  }

  @Test
  void aSoundGamePasses() {
    assertThat(breachesOf(flying(_ -> Optional.of(new Key('1'))))).isEmpty();
  }

  @Test
  void stateKeptOutsideTheStateIsFound() {
    assertThat(
            breachesOf(
                new Sound() {
                  long hidden;

                  @Override
                  public void step(Beads beads, List<Push> pushes, Consumer<Event> events) {
                    beads.total = hidden++;
                  }
                }))
        .contains("same seed and keys came out differently", "saved and restored went differently");
  }

  static final class Trail {
    final Map<Cell, Integer> visits = new HashMap<>();
    Object last;
    Random random;
  }

  private record Trailing(Consumer<Trail> rule) implements Game<Trail, Push> {
    @Override
    public Description description() {
      return new Sound().description();
    }

    @Override
    public Trail start(Setup setup) {
      return new Trail();
    }

    @Override
    public void step(Trail trail, List<Push> pushes, Consumer<Event> events) {
      rule.accept(trail);
    }

    @Override
    public Status status(Trail trail) {
      return Status.playing(trail.visits.size());
    }

    @Override
    public View<Trail, Push> view() {
      return new View<>() {
        @Override
        public Optional<Push> interpret(Trail trail, Input input) {
          return Optional.empty();
        }

        @Override
        public void draw(Trail trail, Canvas canvas) {
          canvas.text(0, 0, "Trail", Style.PLAIN);
        }
      };
    }
  }

  @Test
  void aMapKeyedByCellsPassesAndAFieldThatCannotBeSavedIsNamed() {
    assertThat(
            breachesOf(
                new Trailing(trail -> trail.visits.put(new Cell(-trail.visits.size() % 40, 3), 1))))
        .isEmpty();
    assertThat(breachesOf(new Trailing(trail -> trail.random = new Random(1))))
        .contains("The game cannot be saved. The field random is a java.util.Random");
    assertThat(
            breachesOf(
                new Trailing(trail ->
                    trail.last =
                        trail.last == null
                            ? new Cell(0, 0)
                            : ((Cell) trail.last).step(Direction.EAST))))
        .contains("went differently", "The field last holds a cabinet.api.Cell");
  }

  @Test
  void aThrowIsFound() {
    assertThat(breachesOf(new Abacus(Pace.every(100), 1, 1))).contains("a bead fell off");
  }

  @Test
  void aViewThatChangesTheStateIsFound() {
    assertThat(breachesOf(drawing((beads, _) -> beads.total++)))
        .contains("draw changed the state", "The screen is empty");
  }

  @Test
  void textOffTheEdgeIsFound() {
    assertThat(breachesOf(drawing((_, canvas) -> canvas.text(0, 78, "Score", Style.PLAIN))))
        .contains("does not fit a screen of 80 x 24");
  }

  @Test
  void anIdleOrPeekingAutopilotIsFound() {
    assertThat(breachesOf(flying(_ -> Optional.empty()))).contains("pressing nothing scored 0");
    assertThat(breachesOf(flying(beads -> Optional.of(new Key('0' + beads.dice.below(10))))))
        .contains("dice that have not been rolled");
  }
}
