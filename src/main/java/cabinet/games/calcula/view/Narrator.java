package cabinet.games.calcula.view;

import cabinet.api.Cell;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.Scene;
import cabinet.games.calcula.ShopRules;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.tutor.AskedQuestion;
import cabinet.games.calcula.world.Foe;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.ShopItem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The game as lines of plain text, for screen readers and scripts. A picture comes only when there
 * is a new one, and the question is always the last line.
 */
public final class Narrator {
  private List<String> lastPicture = List.of();

  /** What to print after a step. */
  public List<String> describe(CalculaState state) {
    List<String> lines = new ArrayList<>();
    boolean guidance = !state.said.isEmpty() && state.said.getFirst().tone() == Tone.GUIDANCE;
    if (!guidance && !state.finished) {
      if (!state.isEnrolling()) {
        lines.add(status(state));
      }
      List<String> picture = picture(state);
      if (state.scene == Scene.MAP || !picture.equals(lastPicture)) {
        lines.addAll(picture);
      }
      lastPicture = picture;
    }
    Paragraph.saidIn(state).forEach(line -> lines.add(line.text()));
    return lines;
  }

  /** What the game is waiting for. */
  public static String prompt(CalculaState state) {
    if (state.scene != Scene.FIGHT) {
      return CalculaText.of(Message.key(state.scene, "prompt"));
    }
    AskedQuestion asked = state.tutor.open().orElseThrow();
    return CalculaText.of(
        asked.isSecondTry() ? "fight.again" : "fight.prompt", asked.problem().text());
  }

  private static String status(CalculaState state) {
    Hero hero = state.hero;
    List<String> parts = new ArrayList<>();
    parts.add(
        CalculaText.of(
            "status.hero",
            hero.health,
            hero.fullHealth(),
            hero.coins,
            hero.experience,
            hero.level()));
    parts.addAll(effects(hero));
    if (state.scene == Scene.ENCOUNTER || state.scene == Scene.FIGHT) {
      Foe foe = state.foe();
      parts.add(
          CalculaText.of(
              "status.foe", foe.creature.title().text(), foe.health, foe.creature.health));
    } else {
      parts.add(state.land.region.title().text());
    }
    return String.join(" | ", parts);
  }

  private static List<String> picture(CalculaState state) {
    return switch (state.scene) {
      case MAP -> map(state.land);
      case ENCOUNTER, FIGHT -> CalculaText.lines(Message.key(state.foe().creature, "sketch"));
      case DOOR -> CalculaText.lines("penny.sketch");
      case SHOP ->
          wares(
              ShopRules.stock(state.land.region), item -> Message.count("coin", item.price).text());
      case BAG -> {
        List<String> lines = new ArrayList<>(outfit(state.hero));
        lines.addAll(wares(state.hero.carried(), item -> state.hero.bag.get(item) + " in the bag"));
        yield lines;
      }
      case NAME, AGE, RESET, FAINTED, ENDING -> List.of();
    };
  }

  private static List<String> map(Land land) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < Land.SIZE.rows(); row++) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < Land.SIZE.columns(); column++) {
        cells.add(String.valueOf(land.glyphAt(new Cell(row, column))));
      }
      rows.add(String.join(" ", cells));
    }
    return rows;
  }

  private static List<String> wares(List<ShopItem> items, Function<ShopItem, String> amount) {
    return items.stream()
        .map(item ->
            CalculaText.of(
                "status.item",
                items.indexOf(item) + 1,
                item.title().text(),
                amount.apply(item),
                item.effect().text()))
        .toList();
  }

  static List<String> effects(Hero hero) {
    return hero.effects().stream().map(Message::text).toList();
  }

  /** What the hero fights with and wears. */
  static List<String> outfit(Hero hero) {
    return List.of(
        CalculaText.of(
            "status.weapon",
            hero.attack(),
            hero.weapon == null ? CalculaText.of("weapon.none") : hero.weapon.title().text()),
        CalculaText.of(
            "status.armour",
            hero.defence(),
            hero.armour == null ? CalculaText.of("armour.none") : hero.armour.title().text()));
  }
}
