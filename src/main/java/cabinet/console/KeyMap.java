package cabinet.console;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.ConsoleActions;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A screen's actions and what each does. Its keys, hints and help all come from this one list. */
public final class KeyMap {
  private record Binding(Action action, Consumer<Key> effect) {}

  private final List<Binding> bindings = new ArrayList<>();

  public KeyMap on(Action action, Runnable effect) {
    return onKey(action, _ -> effect.run());
  }

  /** For an action whose keys do not all do quite the same. */
  public KeyMap onKey(Action action, Consumer<Key> effect) {
    bindings.add(new Binding(action, effect));
    return this;
  }

  public KeyMap onlyIf(boolean offered, Action action, Runnable effect) {
    return offered ? on(action, effect) : this;
  }

  public KeyMap and(KeyMap more) {
    bindings.addAll(more.bindings);
    return this;
  }

  /** Has something done before the effect of each action so far. */
  public KeyMap after(Runnable first) {
    bindings.replaceAll(binding ->
        new Binding(
            binding.action(),
            key -> {
              first.run();
              binding.effect().accept(key);
            }));
    return this;
  }

  /** Has something done after the effect of each action so far. */
  public KeyMap then(Runnable last) {
    bindings.replaceAll(
        binding -> new Binding(binding.action(), binding.effect().andThen(_ -> last.run())));
    return this;
  }

  /** Does what an input means, and says whether it meant anything. */
  public boolean handle(Input input) {
    if (input instanceof Input.Press(Key key)) {
      for (Binding binding : bindings) {
        if (binding.action().isOn(key)) {
          binding.effect().accept(key);
          return true;
        }
      }
    }
    return false;
  }

  public List<Action> actions() {
    List<Action> actions = new ArrayList<>();
    bindings.forEach(binding -> actions.add(binding.action()));
    return actions;
  }

  /** The line of hints: any given items, then the actions that have labels, and then the help. */
  public void drawHints(Canvas canvas, Hud.Item... first) {
    List<Action> actions = actions();
    actions.add(ConsoleActions.HELP);
    List<Hud.Item> items = new ArrayList<>(List.of(first));
    Legend.hints(actions, canvas.device())
        .forEach(hint -> items.add(Hud.item(hint.keys(), hint.action())));
    Hud.hints(canvas, items.toArray(new Hud.Item[0]));
  }
}
