package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Sheet;
import cabinet.api.Sprite;
import cabinet.games.wombat.Stage.Ink;
import java.util.List;
import java.util.Optional;

/** The screens that are not play, as sprites: the menu, the instructions and the homecoming. */
final class Posters {
  private static final Sheet BACKDROPS = new Sheet("wombat/backdrops", 200, 150);
  private static final Sheet LOGO = new Sheet("wombat/logo", 112, 40);
  private static final int ZOOM = 4;

  private static final int MENU_LEFT = 240;
  private static final int MENU_WIDTH = 320;
  private static final int MENU_TOP = 264;
  private static final int ITEM_HEIGHT = 44;
  private static final int FLAKES = 70;

  private Posters() {}

  static Optional<Lobby.Item> itemAt(int x, int y) {
    int place = Math.floorDiv(y - MENU_TOP, ITEM_HEIGHT);
    boolean inside =
        x >= MENU_LEFT && x < MENU_LEFT + MENU_WIDTH && place >= 0 && place < Lobby.Item.ALL.size();
    return inside ? Optional.of(Lobby.Item.ALL.get(place)) : Optional.empty();
  }

  static void menu(WombatState journey, Stage stage) {
    int age = journey.age;
    stage.add(BACKDROPS.at(0, 0, 0).zoomed(ZOOM));
    stage.add(LOGO.at(0, 176, 66).zoomed(ZOOM));
    int lead = (560 + 4 * age) % 1200 - 100;
    stage.add(Costume.WOMBAT.walking(Direction.EAST, age).zoomed(ZOOM).moved(lead, 440));
    stage.add(Costume.DINGO.walking(Direction.EAST, age).zoomed(ZOOM).moved(lead - 200, 440));
    stage.panel(MENU_LEFT, MENU_TOP - 16, MENU_WIDTH, Lobby.Item.ALL.size() * ITEM_HEIGHT + 32);
    int y = MENU_TOP + 8;
    for (Lobby.Item item : Lobby.Item.ALL) {
      boolean chosen = item == journey.lobby.highlighted;
      stage.text(Words.label(item), MENU_LEFT + 72, y, 3, chosen ? Ink.GOLD : Ink.WHITE);
      if (chosen) {
        stage.add(Icon.ARROW.at(MENU_LEFT + 26 + age / 10 % 2 * 4, y - 2));
      }
      y += ITEM_HEIGHT;
    }
    stage.centred("Choose with the arrows and Enter, or click", 566, 2, Ink.WHITE);
  }

  static void instructions(WombatState journey, Stage stage) {
    int age = journey.age;
    stage.add(BACKDROPS.at(0, 0, 0).zoomed(ZOOM));
    stage.panel(32, 60, 736, 480);
    stage.centred("How to play", 82, 4, Ink.GOLD);
    stage.centred(Words.AIM, 134, 2, Ink.WHITE);
    Scenery forest = new Scenery(journey.ground.maze);
    Sprite rock = forest.rock(new Cell(0, 0)).zoomed(3);

    stage.add(
        Costume.WOMBAT.walking(Direction.ALL.get(age / 32 % 4), age).zoomed(3).moved(124, 164));
    lesson(stage, 180, Words.WALKING);

    stage.add(rock.moved(154, 246));
    stage.add(Costume.WOMBAT.attacking(Direction.EAST, age / 2).zoomed(3).moved(96, 246));
    stage.add(Icon.pointer(true, 192, 282));
    lesson(stage, 262, Words.SMASHING);

    stage.add(Costume.WOMBAT.standing(Direction.EAST).zoomed(3).moved(62, 328));
    stage.add(rock.moved(120, 328));
    stage.add(Costume.DINGO.walking(Direction.WEST, age / 2).zoomed(3).moved(184, 328));
    lesson(stage, 344, Words.HIDING);

    stage.add(Icon.CLOCK.at(age / 15 % Icon.CLOCK_FACES, 96, 422).zoomed(3));
    stage.add(forest.exit(age).zoomed(3).moved(156, 410));
    lesson(stage, 426, Words.HURRYING);
    stage.centred("Press Enter, or click, to go back", 500, 2, Ink.GREY);
  }

  static void victory(WombatState journey, Stage stage) {
    stage.add(BACKDROPS.at(1, 0, 0).zoomed(ZOOM));
    Dice scatter = new Dice(journey.ticksLeft);
    for (int flake = 0; flake < FLAKES; flake++) {
      stage.add(
          Icon.CONFETTI.at(flake % 8, scatter.below(Stage.WIDTH), scatter.below(Stage.HEIGHT / 2)));
    }
    stage.add(LOGO.at(1, 120, 0).zoomed(5));
    stage.centred(Words.verdict(journey), 176, 3, Ink.WHITE);
    stage.add(Costume.WOMBAT.standing(Direction.SOUTH).zoomed(8).moved(304, 368));
  }

  private static void lesson(Stage stage, int y, List<String> lines) {
    stage.text(lines.getFirst(), 284, y, 2, Ink.GOLD);
    stage.text(lines.getLast(), 284, y + 24, 2, Ink.WHITE);
  }
}
