package cabinet.games.wording;

import cabinet.api.Dice;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.codec.ValueCodec;
import cabinet.engine.contract.RandomInput;
import cabinet.engine.recording.Bytes;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.TickCommands;
import cabinet.games.BuiltInGames;
import cabinet.render.Look;
import java.util.List;
import java.util.Map;

/** Plays a built-in game of whichever class loader has loaded this class. */
public final class MachineRunner<S, C> implements GameRunner {
  /** Who plays. The last two are needed to reach what an autopilot never does. */
  enum Style {
    AUTOPILOT,
    RANDOM,
    TYPING
  }

  private static final List<String> LINES =
      List.of(
          "look",
          "hint",
          "help",
          "i",
          "use coffee",
          "use 9",
          "buy acorn coffee",
          "buy gum",
          "buy pencil",
          "reset",
          "run",
          "0");

  private final Style style;
  private final Machine<S, C> machine;
  private final RunCodec<S, C> codec;
  private final AttachedView<S, C> view;
  private final AutopilotDriver<S> autopilot;
  private final RandomInput random = new RandomInput(1);
  private final Dice dice = new Dice(1);

  private MachineRunner(InstalledGame<S, C> installed, Style style) {
    this.style = style;
    machine =
        Machine.start(installed, installed.setUp(1, Map.of(), style == Style.RANDOM, _ -> {}));
    codec = new RunCodec<>(installed, Map.of());
    view = machine.attach(0);
    autopilot = new AutopilotDriver<>(machine, 0, view);
  }

  public static GameRunner start(String id, String style) {
    Game<?, ?> game =
        BuiltInGames.ALL.stream()
            .filter(each -> each.description().id().equals(id))
            .findFirst()
            .orElseThrow();
    return new MachineRunner<>(InstalledGame.of(game), Style.valueOf(style));
  }

  @Override
  public byte[] play() {
    if (style == Style.RANDOM) {
      random.burst().forEach(view::feed);
    } else if (style == Style.TYPING && dice.oneIn(8)) {
      List.of(Key.control('u').press(), new Input.Paste(dice.pick(LINES)), Key.ENTER.press())
          .forEach(view::feed);
    } else {
      autopilot.fly();
    }
    return machine.canStep()
        ? codec.move(machine.ticks(), machine.step(_ -> {})).data()
        : new byte[0];
  }

  @Override
  public void follow(byte[] commands) {
    if (commands.length > 0) {
      machine.apply(codec.commands(new TickCommands(machine.ticks(), commands)), _ -> {});
    }
  }

  @Override
  public boolean isOver() {
    return machine.status().isOver();
  }

  @Override
  public String hash() {
    return codec.hash(machine);
  }

  @Override
  public Object state() {
    return new ValueCodec(ValueCodec.MOST_VALUES)
        .readPlain(Bytes.unpack(codec.snapshot(machine).data()));
  }

  @Override
  public String picture() {
    return view.picture(Look.FULL).toString();
  }
}
