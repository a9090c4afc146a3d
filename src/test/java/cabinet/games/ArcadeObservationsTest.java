package cabinet.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Game;
import cabinet.games.chickens.ChickenInvaders;
import cabinet.games.daniels.DanielsGame;
import cabinet.games.ghosts.GhostHunter;
import cabinet.games.invaders.SpaceInvaders;
import cabinet.games.letters.LetterMover;
import cabinet.games.snake.Snake;
import cabinet.games.tracer.Tracer;
import cabinet.testing.Play;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What programs are told of the arcade games, and that it is enough to play by. */
class ArcadeObservationsTest {
  private static final class Bot<S, C> {
    private final Game<S, C> game;
    private final Play<S, C> play;

    Bot(Game<S, C> game, String... options) {
      this.game = game;
      play = Play.of(game, 1, options);
    }

    Map<String, Object> sees() {
      return game.observe(play.state(), 0).orElseThrow().fields();
    }

    List<?> list(String name) {
      return (List<?>) requireNonNull(sees().get(name));
    }

    Bot<S, C> does(String name, int ticks) {
      play.view()
          .tap(
              game.actions().stream().filter(it -> it.name().equals(name)).findAny().orElseThrow());
      play.tick(ticks);
      return this;
    }
  }

  private static Map<String, Object> moving(int row, int column, int down, int across) {
    return Map.of("at", List.of(row, column), "speed", List.of(down, across));
  }

  private static long dotsSeenBy(Bot<?, ?> bot) {
    return bot.list("maze").toString().chars().filter(tile -> tile == '.').count();
  }

  @Test
  void theSnakeComesHeadFirstAndDiesAtOneOfItsWalls() {
    Bot<?, ?> bot = new Bot<>(new Snake());
    assertThat(bot.list("snake"))
        .isEqualTo(List.of(List.of(11, 10), List.of(11, 9), List.of(11, 8), List.of(11, 7)));
    assertThat(bot.list("apples")).hasSize(1);
    assertThat(bot.list("walls")).hasSize(22 * 40 - 20 * 38);
    assertThat(bot.does("up", 1000).sees()).containsEntry("heading", "up");
    assertThat(bot.list("snake").getFirst()).isEqualTo(List.of(1, 10));
    assertThat(bot.list("walls")).anyMatch(List.of(0, 10)::equals);
    assertThat(new Bot<>(new Snake(), "arena=pillars").list("walls"))
        .anyMatch(List.of(5, 5)::equals);
  }

  @Test
  void ghostHuntersMazeLosesADotForEachPoint() {
    Bot<?, ?> bot = new Bot<>(new GhostHunter());
    long before = dotsSeenBy(bot);
    assertThat(before - dotsSeenBy(bot.does("left", 12)))
        .isPositive()
        .isEqualTo(bot.play.status().score());
    assertThat(bot.list("ghosts")).hasSize(4);
  }

  @Test
  void theShootersTellOfTheirShipsFoesAndShots() {
    Bot<?, ?> invaders = new Bot<>(new SpaceInvaders());
    assertThat(invaders.list("invaders")).hasSize(55).first().isEqualTo(moving(5, 9, 0, 1));
    assertThat(invaders.does("left", 1).does("fire", 1).sees())
        .containsEntry("cannon", moving(41, 38, 0, -1))
        .containsEntry("shots", List.of(List.of(38, 38)))
        .containsEntry("canFire", false);
    Bot<?, ?> chickens =
        new Bot<>(new ChickenInvaders()).does("up", 2).does("stop", 1).does("fire", 1);
    assertThat(chickens.sees()).containsEntry("ship", moving(38, 40, 0, 0));
    assertThat(chickens.list("hens")).hasSize(27);
    assertThat(chickens.list("rockets")).hasSize(1);
  }

  @Test
  void tracerTellsOfRidersOrOfThePen() {
    Bot<?, ?> duel = new Bot<>(new Tracer()).does("up", 8);
    assertThat(duel.list("riders")).hasSize(2).first().asString().contains("heading=up");
    assertThat(duel.list("trails")).hasSize(6);
    assertThat(new Bot<>(new Tracer(), "mode=sketch").does("draw-left", 1).sees())
        .containsEntry("pen", List.of(11, 19))
        .containsEntry("trails", List.of(List.of(11, 20)));
  }

  @Test
  void aProgramCanTypeTheWordOfLetterMover() {
    Bot<?, ?> bot = new Bot<>(new LetterMover());
    String word = String.valueOf(bot.sees().get("word"));
    word.chars().forEach(letter -> bot.does("type-" + (char) letter, 1));
    assertThat(bot.does("right", 1).sees())
        .containsEntry("typed", word)
        .containsEntry("ship", moving(11, 40, 0, 1));
  }

  @Test
  void danielsRunnerWaitsForTheFirstAction() {
    Bot<?, ?> bot = new Bot<>(new DanielsGame());
    assertThat(bot.sees()).containsEntry("waiting", true).containsEntry("runner", List.of(11, 20));
    assertThat(bot.does("down", 4).sees())
        .containsEntry("waiting", false)
        .containsEntry("runner", List.of(12, 20));
  }
}
