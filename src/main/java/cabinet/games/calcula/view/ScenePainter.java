package cabinet.games.calcula.view;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.FightRules;
import cabinet.games.calcula.Scene;
import cabinet.games.calcula.ShopRules;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.tutor.AskedQuestion;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.Foe;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.ShopItem;
import java.util.List;

/** Draws the picture half of the screen: a portrait on the left, and what goes with it. */
final class ScenePainter {
  private static final Style STRONG = Style.of(Colour.WHITE).bold();
  private static final Style KEY = Style.of(Colour.YELLOW);
  private static final Colour BLACKBOARD = new Colour(234);

  private final CalculaState state;
  private final RegionPalette palette;
  private final Canvas whole;
  private final Canvas portraitArea;
  private final Canvas panel;

  ScenePainter(CalculaState state, Canvas whole) {
    this.state = state;
    this.whole = whole;
    palette = RegionPalette.of(state.land.region);
    portraitArea = whole.area(0, 0, Portrait.SIZE);
    int left = Portrait.SIZE.columns() + 1;
    panel = whole.area(0, left, new Size(whole.rows(), whole.columns() - left));
  }

  void draw() {
    switch (state.scene) {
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
    Creature freed = state.freed;
    if (freed == null) {
      MapPainter.draw(whole, state, palette);
      return;
    }
    Hero hero = state.hero;
    poster(
        Text.lower(freed.name()), "poster.freed", Colour.LIME, freed.title().text(), freed.reward);
    int from = Hero.experienceFor(hero.level());
    String meter =
        Hud.meter(hero.experience - from, Hero.experienceFor(hero.level() + 1) - from, 20);
    panel.centred(
        10,
        CalculaText.of("status.growth", hero.level(), meter, hero.level() + 1),
        Style.of(Colour.CYAN));
  }

  /** A portrait beside a headline and the lines under it. */
  private void poster(String subject, String key, Colour colour, Object... values) {
    Portrait.draw(portraitArea, subject, palette);
    List<String> lines = CalculaText.lines(key);
    LargeText.write(panel, 2, lines.getFirst(), colour);
    for (int i = 1; i < lines.size(); i++) {
      panel.centred(5 + i, Notation.fill(lines.get(i), values), i == 1 ? STRONG : Style.PLAIN);
    }
  }

  private void drawFight() {
    Foe foe = state.foe();
    Hero hero = state.hero;
    Portrait.draw(portraitArea, Text.lower(foe.creature.name()), palette);
    if (state.blow > 0) {
      portraitArea.textBefore(
          1,
          portraitArea.columns() - 1,
          " −" + state.blow + " ",
          KEY.on(Colour.BLACK).bold().inverse());
    }
    drawHealth(0, foe.creature.title().text(), foe.health, foe.creature.health, Colour.RED);
    drawHealth(
        1,
        state.pupil.name(),
        hero.health,
        hero.fullHealth(),
        state.blow < 0 ? Colour.ORANGE : Colour.LIME);
    int run = hero.streak % FightRules.STREAK;
    String stars =
        CalculaText.of("status.streak", "★".repeat(run) + "·".repeat(FightRules.STREAK - run));
    panel.text(2, 1, stars, KEY);
    panel.textBefore(
        2, panel.columns() - 1, String.join("  ", Narrator.effects(hero)), Style.of(Colour.CYAN));
    Canvas board = panel.area(3, 0, new Size(panel.rows() - 3, panel.columns()));
    board.clear(BLACKBOARD);
    board.border(Style.of(Colour.BROWN));
    Canvas inside = board.middle(new Size(board.rows() - 2, board.columns() - 4));
    if (state.scene == Scene.FIGHT) {
      AskedQuestion asked = state.tutor.open().orElseThrow();
      String topic = asked.isSecondTry() ? CalculaText.of("fight.second") : asked.topic();
      board.centred(
          0, " " + board.cut(topic, inside.columns() - 2) + " ", Style.of(palette.accent()));
      drawQuestion(inside, notation(inside, asked.problem().text()));
    } else {
      LargeText.write(
          inside,
          1,
          CalculaText.of(
              foe.creature == state.land.region.boss() ? "encounter.boss" : "encounter.dare"),
          Colour.ORANGE);
      inside.centred(
          5,
          CalculaText.of("encounter.odds", hero.attack(), hero.harmFrom(foe.creature)),
          Style.PLAIN);
      inside.centred(6, CalculaText.of("encounter.prize", foe.creature.reward), Style.PLAIN);
    }
  }

  private void drawHealth(int row, String name, int health, int full, Colour colour) {
    panel.text(row, 1, panel.cut(name, 20), STRONG);
    int end = panel.text(row, 22, Hud.meter(health, full, 20), Style.of(colour));
    panel.text(row, end + 1, health + "/" + full, Style.PLAIN);
  }

  private static void drawQuestion(Canvas inside, String question) {
    if (LargeText.fits(inside, question)) {
      LargeText.write(inside, 2, question, Colour.WHITE);
      inside.centred(6, question, Style.FAINT);
      return;
    }
    List<String> lines = inside.wrap(question);
    int row = Math.max(0, (inside.rows() - lines.size()) / 2);
    for (String line : lines) {
      inside.centred(row++, line, STRONG);
    }
  }

  private void drawShop() {
    Portrait.draw(portraitArea, "penny", palette);
    Canvas list = box(CalculaText.of("shop.name"), Colour.PINK);
    Hero hero = state.hero;
    list.textBefore(0, 25, CalculaText.of("shop.price"), Style.FAINT);
    List<ShopItem> stock = ShopRules.stock(state.land.region);
    for (int i = 0; i < stock.size(); i++) {
      ShopItem item = stock.get(i);
      boolean owned = hero.hasOutgrown(item);
      String price = owned ? CalculaText.of("shop.owned") : Integer.toString(item.price);
      drawItem(list, i, item, price, !owned && item.price <= hero.coins);
    }
    drawOutfit(list);
  }

  private void drawBag() {
    Portrait.draw(portraitArea, "hero", palette);
    Canvas list = box(CalculaText.of("bag.name"), Colour.CYAN);
    List<ShopItem> carried = state.hero.carried();
    for (int i = 0; i < carried.size(); i++) {
      drawItem(list, i, carried.get(i), "×" + state.hero.bag.get(carried.get(i)), true);
    }
    if (carried.isEmpty()) {
      list.centred(3, CalculaText.of("bag.fluff"), Style.FAINT);
    }
    list.text(7, 0, String.join("  ", Narrator.effects(state.hero)), Style.of(Colour.CYAN));
    drawOutfit(list);
  }

  private static void drawItem(
      Canvas list, int index, ShopItem item, String amount, boolean available) {
    int row = index + 1;
    list.text(row, 0, Integer.toString(index + 1), available ? KEY.bold() : Style.FAINT);
    list.text(row, 2, item.title().text(), available ? STRONG : Style.FAINT);
    list.textBefore(row, 25, amount, available ? KEY : Style.FAINT);
    list.text(row, 27, item.effect().text(), available ? Style.PLAIN : Style.FAINT);
  }

  private void drawOutfit(Canvas list) {
    int row = list.rows() - 2;
    for (String line : Narrator.outfit(state.hero)) {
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
