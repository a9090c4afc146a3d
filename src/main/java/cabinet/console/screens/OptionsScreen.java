package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.LineEditor;
import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.Theme;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.kernel.Settings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's options. Each change is remembered at once, for the games that are started from now on.
 */
final class OptionsScreen implements Screen {
  private static final int LIST_ROWS = 13;
  private static final int VALUE_COLUMN = 16;
  private static final Action LESS = Action.of("less", "change", Key.LEFT);
  private static final Action MORE = Action.of("more", "change", Key.RIGHT);
  private static final Action EDIT =
      Action.of("edit", "edit", Key.ENTER).explained("type a number or the name of a file");
  private static final Action RESET =
      Action.of("reset", "reset", Key.BACKSPACE, Key.DELETE)
          .explained("put it back as it was at first");
  private static final Action KEEP = Action.of("keep", "keep", Key.ENTER);

  private final Navigator navigator;
  private final InstalledGame<?, ?> game;
  private final List<Option> options;
  private final ListCursor cursor;
  private Map<String, String> chosen;

  /** The value that is being typed, while one is. */
  private @Nullable LineEditor editor;

  OptionsScreen(Navigator navigator, InstalledGame<?, ?> game) {
    this.navigator = navigator;
    this.game = game;
    options = game.description().options();
    if (options.isEmpty()) {
      throw new Refusal(game.title() + " has no options.");
    }
    cursor = new ListCursor(LIST_ROWS, options.size());
    chosen = navigator.kernel().settings().options(game.description());
  }

  @Override
  public void draw(Canvas canvas) {
    int rows = cursor.end() - cursor.first();
    Canvas page = Theme.panel(canvas, new Size(rows + 4, 62), game.title(), Colour.VIOLET);
    Hud.statusLine(canvas, "OPTIONS", Theme.ACCENT);
    for (int i = cursor.first(); i < cursor.end(); i++) {
      drawOption(
          Theme.listRow(page, i - cursor.first(), i == cursor.row()),
          options.get(i),
          i == cursor.row());
    }
    Option option = options.get(cursor.row());
    page.area(rows + 1, 1, new Size(3, page.columns() - 2))
        .paragraph(0, option.help() + ". It takes " + Options.accepted(option) + ".", Style.FAINT);
    keys().drawHints(canvas);
  }

  private void drawOption(Canvas line, Option option, boolean highlighted) {
    line.text(
        0,
        1,
        line.cut(option.key(), VALUE_COLUMN - 2),
        highlighted ? Theme.HIGHLIGHT : Style.PLAIN);
    Canvas field = line.area(0, VALUE_COLUMN, new Size(1, line.columns() - VALUE_COLUMN - 1));
    if (highlighted && editor != null) {
      field.clear(Colour.BLACK);
      editor.draw(field, Theme.STRONG);
      return;
    }
    String value = valueOf(option).isEmpty() ? "(the game's own)" : valueOf(option);
    boolean steps = option instanceof Option.Choice || option instanceof Option.Range;
    Style style = chosen.containsKey(option.key()) ? Theme.STRONG : Style.FAINT;
    field.text(
        0,
        0,
        highlighted && steps ? "‹ " + value + " ›" : "  " + field.cut(value, field.columns() - 2),
        highlighted ? Theme.HIGHLIGHT : style);
  }

  @Override
  public KeyMap keys() {
    Option option = options.get(cursor.row());
    LineEditor line = editor;
    if (line != null) {
      return new KeyMap()
          .on(KEEP, () -> choose(option, line.text()))
          .on(ScreenActions.CANCEL, () -> {})
          .then(() -> editor = null);
    }
    return cursor
        .keys("", "choose an option")
        .on(LESS, () -> step(option, -1))
        .on(MORE, () -> step(option, 1))
        .on(
            EDIT,
            option instanceof Option.Choice
                ? () -> step(option, 1)
                : () -> editor = new LineEditor(valueOf(option), 1000))
        .on(RESET, () -> choose(option, ""))
        .on(ScreenActions.back(Key.of('o')), navigator.console()::back);
  }

  @Override
  public void handle(Input input) {
    if (editor != null) {
      editor.handle(input);
    }
  }

  @Override
  public Help help() {
    return new Help(
        "Options",
        "These hold for each new game of "
            + game.title()
            + ". Paused games keep the options that they began with.");
  }

  private void step(Option option, int by) {
    String value = valueOf(option);
    if (option instanceof Option.Choice choice) {
      choose(
          option,
          choice
              .values()
              .get(Math.floorMod(choice.values().indexOf(value) + by, choice.values().size())));
    } else if (option instanceof Option.Range range) {
      int next = value.isEmpty() ? range.least() : Integer.parseInt(value) + by;
      choose(option, String.valueOf(Math.clamp(next, range.least(), range.most())));
    }
  }

  private void choose(Option option, String typed) {
    navigator.console().dismissNotice();
    Settings settings = navigator.kernel().settings();
    settings.choose(game, option, typed, navigator.console()::tell);
    chosen = settings.options(game.description());
  }

  private String valueOf(Option option) {
    return chosen.getOrDefault(option.key(), option.preset());
  }
}
