package cabinet.frontend.web;

import cabinet.api.Action;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Option;
import cabinet.api.Text;
import cabinet.engine.GameProxy;
import cabinet.engine.InstalledGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as the page lists it.
 *
 * @param inPage whether the page steps it
 * @param hasEngine whether the page can show its replays
 */
record GameJson(
    String id,
    String title,
    String blurb,
    boolean inPage,
    boolean hasEngine,
    boolean takesText,
    List<Description.Control> controls,
    List<ActionJson> actions,
    List<OptionJson> options) {
  /** An action, with the key that its button presses. */
  record ActionJson(
      String name, String label, int key, String keyName, @Nullable String direction) {}

  /** An option: one of some values, a number within bounds, or with neither a line of text. */
  record OptionJson(
      String key,
      String help,
      String preset,
      @Nullable List<String> values,
      @Nullable Integer least,
      @Nullable Integer most) {}

  static GameJson of(InstalledGame<?, ?> installed) {
    Description game = installed.description();
    List<Action> actions = installed.game().actions();
    return new GameJson(
        game.id(),
        game.title(),
        game.blurb(),
        installed.runsInAPage(),
        !(installed.game() instanceof GameProxy),
        installed.game().takesText(),
        installed.controls(actions, Device.BROWSER),
        actions.stream()
            .filter(action -> !action.keys().isEmpty() && !action.label(Device.TOUCH).isEmpty())
            .map(GameJson::of)
            .toList(),
        game.options().stream()
            .filter(option -> !(option instanceof Option.File))
            .map(GameJson::of)
            .toList());
  }

  private static ActionJson of(Action action) {
    return new ActionJson(
        action.name(),
        action.label(Device.TOUCH),
        action.keys().getFirst().code(),
        action.keys().getFirst().name(),
        action.direction().map(way -> Text.lower(way.name())).orElse(null));
  }

  private static OptionJson of(Option option) {
    return switch (option) {
      case Option.Choice choice ->
          new OptionJson(option.key(), option.help(), option.preset(), choice.values(), null, null);
      case Option.Range range ->
          new OptionJson(
              option.key(), option.help(), option.preset(), null, range.least(), range.most());
      case Option.Line _, Option.File _ ->
          new OptionJson(option.key(), option.help(), option.preset(), null, null, null);
    };
  }
}
