package cabinet.games.wombat.view;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Sheet;
import cabinet.api.Sprite;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.WombatState;
import cabinet.games.wombat.view.SpriteBatch.Ink;
import java.util.List;
import java.util.Optional;

/** The screens that are not play, as sprites: the menu, the instructions and the homecoming. */
final class PixelPages {
  private static final Sheet BACKDROPS = new Sheet("wombat/backdrops", 200, 150);
  private static final Sheet LOGO = new Sheet("wombat/logo", 112, 40);
  private static final int ZOOM = 4;

  private static final int MENU_LEFT = 240;
  private static final int MENU_WIDTH = 320;
  private static final int MENU_TOP = 264;
  private static final int ITEM_HEIGHT = 44;
  private static final int FLAKES = 70;

  private PixelPages() {}

  static Optional<Lobby.Item> itemAt(int x, int y) {
    int place = Math.floorDiv(y - MENU_TOP, ITEM_HEIGHT);
    boolean inside =
        x >= MENU_LEFT && x < MENU_LEFT + MENU_WIDTH && place >= 0 && place < Lobby.Item.ALL.size();
    return inside ? Optional.of(Lobby.Item.ALL.get(place)) : Optional.empty();
  }

  static void menu(WombatState state, int age, Hints hints, SpriteBatch batch) {
    batch.add(BACKDROPS.at(0, 0, 0).zoomed(ZOOM));
    batch.add(LOGO.at(0, 176, 66).zoomed(ZOOM));
    int lead = (560 + 4 * age) % 1200 - 100;
    batch.add(CreatureSheet.WOMBAT.walking(Direction.EAST, age).zoomed(ZOOM).moved(lead, 440));
    batch.add(CreatureSheet.DINGO.walking(Direction.EAST, age).zoomed(ZOOM).moved(lead - 200, 440));
    batch.panel(MENU_LEFT, MENU_TOP - 16, MENU_WIDTH, Lobby.Item.ALL.size() * ITEM_HEIGHT + 32);
    int y = MENU_TOP + 8;
    for (Lobby.Item item : Lobby.Item.ALL) {
      boolean chosen = item == state.lobby.highlighted;
      batch.text(WombatText.label(item), MENU_LEFT + 72, y, 3, chosen ? Ink.GOLD : Ink.WHITE);
      if (chosen) {
        batch.add(Icon.ARROW.at(MENU_LEFT + 26 + age / 10 % 2 * 4, y - 2));
      }
      y += ITEM_HEIGHT;
    }
    batch.centred(hints.choosing(), 566, 2, Ink.WHITE);
  }

  static void instructions(WombatState state, int age, Hints hints, SpriteBatch batch) {
    batch.add(BACKDROPS.at(0, 0, 0).zoomed(ZOOM));
    batch.panel(32, 60, 736, 480);
    batch.centred("How to play", 82, 4, Ink.GOLD);
    batch.centred(WombatText.AIM, 134, 2, Ink.WHITE);
    Scenery forest = new Scenery(state.ground.maze);
    Sprite rock = forest.rock(new Cell(0, 0)).zoomed(3);

    batch.add(
        CreatureSheet.WOMBAT
            .walking(Direction.ALL.get(age / 32 % 4), age)
            .zoomed(3)
            .moved(124, 164));
    lesson(batch, 180, hints.walking());

    batch.add(rock.moved(154, 246));
    batch.add(CreatureSheet.WOMBAT.attacking(Direction.EAST, age / 2).zoomed(3).moved(96, 246));
    batch.add(Icon.pointer(true, 192, 282));
    lesson(batch, 262, hints.smashing());

    batch.add(CreatureSheet.WOMBAT.standing(Direction.EAST).zoomed(3).moved(62, 328));
    batch.add(rock.moved(120, 328));
    batch.add(CreatureSheet.DINGO.walking(Direction.WEST, age / 2).zoomed(3).moved(184, 328));
    lesson(batch, 344, WombatText.HIDING);

    batch.add(Icon.CLOCK.at(age / 15 % Icon.CLOCK_FACES, 96, 422).zoomed(3));
    batch.add(forest.exit(age).zoomed(3).moved(156, 410));
    lesson(batch, 426, WombatText.HURRYING);
    batch.centred(hints.goingBack(), 500, 2, Ink.GREY);
  }

  static void victory(WombatState state, SpriteBatch batch) {
    batch.add(BACKDROPS.at(1, 0, 0).zoomed(ZOOM));
    Dice scatter = new Dice(state.ticksLeft);
    for (int flake = 0; flake < FLAKES; flake++) {
      batch.add(
          Icon.CONFETTI.at(
              flake % 8, scatter.below(SpriteBatch.WIDTH), scatter.below(SpriteBatch.HEIGHT / 2)));
    }
    batch.add(LOGO.at(1, 120, 0).zoomed(5));
    batch.centred(WombatText.verdict(state), 176, 3, Ink.WHITE);
    batch.add(CreatureSheet.WOMBAT.standing(Direction.SOUTH).zoomed(8).moved(304, 368));
  }

  private static void lesson(SpriteBatch batch, int y, List<String> lines) {
    batch.text(lines.getFirst(), 284, y, 2, Ink.GOLD);
    batch.text(lines.getLast(), 284, y + 24, 2, Ink.WHITE);
  }
}
