package cabinet.games.calcula;

import cabinet.api.Cell;
import cabinet.api.Text;
import cabinet.games.calcula.tutor.Challenge;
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
  public List<String> describe(CalculaState quest) {
    List<String> lines = new ArrayList<>();
    boolean guidance = !quest.said.isEmpty() && quest.said.getFirst().tone() == Line.Tone.GUIDANCE;
    if (!guidance && !quest.finished) {
      if (!quest.isEnrolling()) {
        lines.add(status(quest));
      }
      List<String> picture = picture(quest);
      if (quest.scene == Scene.MAP || !picture.equals(lastPicture)) {
        lines.addAll(picture);
      }
      lastPicture = picture;
    }
    quest.said.forEach(line -> lines.add(line.text()));
    return lines;
  }

  /** What the game is waiting for. */
  public static String prompt(CalculaState quest) {
    if (quest.scene != Scene.FIGHT) {
      return Words.of(Words.key(quest.scene, "prompt"));
    }
    Challenge asked = quest.tutor.open().orElseThrow();
    return Words.of(asked.isSecondTry() ? "fight.again" : "fight.prompt", asked.problem().text());
  }

  private static String status(CalculaState quest) {
    Hero hero = quest.hero;
    List<String> parts = new ArrayList<>();
    parts.add(
        Words.of(
            "status.hero",
            hero.health,
            hero.fullHealth(),
            hero.coins,
            hero.experience,
            hero.level()));
    parts.addAll(hero.effects());
    if (quest.scene == Scene.ENCOUNTER || quest.scene == Scene.FIGHT) {
      Foe foe = quest.foe();
      parts.add(Words.of("status.foe", foe.creature.title(), foe.health, foe.creature.health));
    } else {
      parts.add(quest.land.region.title());
    }
    return String.join(" | ", parts);
  }

  private static List<String> picture(CalculaState quest) {
    return switch (quest.scene) {
      case MAP -> map(quest.land);
      case ENCOUNTER, FIGHT -> Words.lines(Words.key(quest.foe().creature, "sketch"));
      case DOOR -> Words.lines("penny.sketch");
      case SHOP -> wares(Shop.stock(quest.land.region), item -> Text.count(item.price, "coin"));
      case BAG -> {
        List<String> lines = new ArrayList<>(outfit(quest.hero));
        lines.addAll(wares(quest.hero.carried(), item -> quest.hero.bag.get(item) + " in the bag"));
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

  private static List<String> wares(List<Item> items, Function<Item, String> amount) {
    return items.stream()
        .map(item ->
            Words.of(
                "status.item",
                items.indexOf(item) + 1,
                item.title(),
                amount.apply(item),
                item.effect()))
        .toList();
  }

  /** What the hero fights with and wears. */
  static List<String> outfit(Hero hero) {
    return List.of(
        Words.of(
            "status.weapon",
            hero.attack(),
            hero.weapon == null ? Words.of("weapon.none") : hero.weapon.title()),
        Words.of(
            "status.armour",
            hero.defence(),
            hero.armour == null ? Words.of("armour.none") : hero.armour.title()));
  }
}
