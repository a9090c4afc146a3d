package cabinet.testing;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
import cabinet.kernel.Run;

/** Keys for a game that no screen is attached to. */
public final class Keys {
  private Keys() {}

  /** Gives the first seat an input, through a view that leaves again. */
  public static void feed(Machine<?, ?> machine, Input input) {
    AttachedView<?, ?> view = machine.attach(0);
    view.feed(input);
    view.detach();
  }

  /** Plays a tick for each character. */
  public static <S, C> Run<S, C> play(Run<S, C> run, String keys) {
    keys.chars()
        .forEach(key -> {
          feed(run.machine(), new Key(key).press());
          run.step(_ -> {});
        });
    return run;
  }
}
