package cabinet.games.calcula;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.tutor.Challenge;
import java.util.List;

/** Draws the picture half of the screen: a portrait on the left, and what goes with it. */
final class Stage {
  private static final Style STRONG = Style.of(Colour.WHITE).bold();
  private static final Style KEY = Style.of(Colour.YELLOW);
  private static final Colour BLACKBOARD = new Colour(234);

  private final CalculaState quest;
  private final Palette palette;
  private final Canvas whole;
  private final Canvas easel;
  private final Canvas panel;

  Stage(CalculaState quest, Canvas whole) {
    this.quest = quest;
    this.whole = whole;
    palette = Palette.of(quest.land.region);
    easel = whole.area(0, 0, Portrait.SIZE);
    int left = Portrait.SIZE.columns() + 1;
    panel = whole.area(0, left, new Size(whole.rows(), whole.columns() - left));
  }

  void draw() {
    switch (quest.scene) {
      case NAME, AGE -> poster("hero", "poster.title", Colour.YELLOW);
      case MAP -> drawMap();
      case ENCOUNTER, FIGHT -> drawFight();
      case DOOR -> poster("penny", "poster.shop", Colour.PINK);
      case SHOP -> drawShop();
      case BAG -> drawBag();
      case RESET -> poster("hero", "poster.reset", Colour.ORANGE);
      case FAINTED -> poster("sleeper", "poster.fainted", Colour.VIOLET);
      case ENDING -> poster("champion", "poster.ending", Colour.YELLOW);
    }
  }

  private void drawMap() {
    Creature freed = quest.freed;
    if (freed == null) {
      MapPainter.draw(whole, quest, palette);
      return;
    }
    Hero hero = quest.hero;
    poster(Text.lower(freed.name()), "poster.freed", Colour.LIME, freed.title(), freed.reward);
    int from = Hero.experienceFor(hero.level());
    String meter =
        Hud.meter(hero.experience - from, Hero.experienceFor(hero.level() + 1) - from, 20);
    panel.centred(
        10,
        Words.of("status.growth", hero.level(), meter, hero.level() + 1),
        Style.of(Colour.CYAN));
  }

  /** A portrait beside a headline and the lines under it. */
  private void poster(String subject, String key, Colour colour, Object... values) {
    Portrait.draw(easel, subject, palette);
    List<String> lines = Words.lines(key);
    Chalk.write(panel, 2, lines.getFirst(), colour);
    for (int i = 1; i < lines.size(); i++) {
      panel.centred(5 + i, Notation.fill(lines.get(i), values), i == 1 ? STRONG : Style.PLAIN);
    }
  }

  private void drawFight() {
    Foe foe = quest.foe();
    Hero hero = quest.hero;
    Portrait.draw(easel, Text.lower(foe.creature.name()), palette);
    if (quest.blow > 0) {
      easel.textBefore(
          1, easel.columns() - 1, " −" + quest.blow + " ", KEY.on(Colour.BLACK).bold().inverse());
    }
    drawHealth(0, foe.creature.title(), foe.health, foe.creature.health, Colour.RED);
    drawHealth(
        1,
        quest.pupil.name(),
        hero.health,
        hero.fullHealth(),
        quest.blow < 0 ? Colour.ORANGE : Colour.LIME);
    int run = hero.streak % Duel.STREAK;
    String stars = Words.of("status.streak", "★".repeat(run) + "·".repeat(Duel.STREAK - run));
    panel.text(2, 1, stars, KEY);
    panel.textBefore(
        2, panel.columns() - 1, String.join("  ", hero.effects()), Style.of(Colour.CYAN));
    Canvas board = panel.area(3, 0, new Size(panel.rows() - 3, panel.columns()));
    board.clear(BLACKBOARD);
    board.border(Style.of(Colour.BROWN));
    Canvas slate = board.middle(new Size(board.rows() - 2, board.columns() - 4));
    if (quest.scene == Scene.FIGHT) {
      Challenge asked = quest.tutor.open().orElseThrow();
      String topic = asked.isSecondTry() ? Words.of("fight.second") : asked.topic();
      board.centred(
          0, " " + board.cut(topic, slate.columns() - 2) + " ", Style.of(palette.accent()));
      drawQuestion(slate, notation(slate, asked.problem().text()));
    } else {
      Chalk.write(
          slate,
          1,
          Words.of(foe.creature == quest.land.region.boss() ? "encounter.boss" : "encounter.dare"),
          Colour.ORANGE);
      slate.centred(
          5, Words.of("encounter.odds", hero.attack(), hero.harmFrom(foe.creature)), Style.PLAIN);
      slate.centred(6, Words.of("encounter.prize", foe.creature.reward), Style.PLAIN);
    }
  }

  private void drawHealth(int row, String name, int health, int full, Colour colour) {
    panel.text(row, 1, panel.cut(name, 20), STRONG);
    int end = panel.text(row, 22, Hud.meter(health, full, 20), Style.of(colour));
    panel.text(row, end + 1, health + "/" + full, Style.PLAIN);
  }

  private static void drawQuestion(Canvas slate, String question) {
    if (Chalk.fits(slate, question)) {
      Chalk.write(slate, 2, question, Colour.WHITE);
      slate.centred(6, question, Style.FAINT);
      return;
    }
    List<String> lines = slate.wrap(question);
    int row = Math.max(0, (slate.rows() - lines.size()) / 2);
    for (String line : lines) {
      slate.centred(row++, line, STRONG);
    }
  }

  private void drawShop() {
    Portrait.draw(easel, "penny", palette);
    Canvas shelf = box(Words.of("shop.name"), Colour.PINK);
    Hero hero = quest.hero;
    shelf.textBefore(0, 25, Words.of("shop.price"), Style.FAINT);
    List<Item> stock = Shop.stock(quest.land.region);
    for (int i = 0; i < stock.size(); i++) {
      Item item = stock.get(i);
      boolean owned = hero.hasOutgrown(item);
      String price = owned ? Words.of("shop.owned") : Integer.toString(item.price);
      drawItem(shelf, i, item, price, !owned && item.price <= hero.coins);
    }
    drawOutfit(shelf);
  }

  private void drawBag() {
    Portrait.draw(easel, "hero", palette);
    Canvas pocket = box(Words.of("bag.name"), Colour.CYAN);
    List<Item> carried = quest.hero.carried();
    for (int i = 0; i < carried.size(); i++) {
      drawItem(pocket, i, carried.get(i), "×" + quest.hero.bag.get(carried.get(i)), true);
    }
    if (carried.isEmpty()) {
      pocket.centred(3, Words.of("bag.fluff"), Style.FAINT);
    }
    pocket.text(7, 0, String.join("  ", quest.hero.effects()), Style.of(Colour.CYAN));
    drawOutfit(pocket);
  }

  private static void drawItem(
      Canvas list, int index, Item item, String amount, boolean available) {
    int row = index + 1;
    list.text(row, 0, Integer.toString(index + 1), available ? KEY.bold() : Style.FAINT);
    list.text(row, 2, item.title(), available ? STRONG : Style.FAINT);
    list.textBefore(row, 25, amount, available ? KEY : Style.FAINT);
    list.text(row, 27, item.effect(), available ? Style.PLAIN : Style.FAINT);
  }

  private void drawOutfit(Canvas list) {
    int row = list.rows() - 2;
    for (String line : Narrator.outfit(quest.hero)) {
      list.text(row++, 0, line, Style.of(palette.accent()));
    }
  }

  /** Frames the panel, and returns the room inside. */
  private Canvas box(String title, Colour colour) {
    panel.border(Style.of(colour));
    panel.centred(0, " " + title + " ", Style.of(colour).bold());
    return panel.middle(new Size(panel.rows() - 2, panel.columns() - 4));
  }

  /** The text in school notation, or in its ASCII form where the screen has no other. */
  static String notation(Canvas canvas, String text) {
    return canvas.hasUnicode() ? text : Notation.ascii(text);
  }
}
