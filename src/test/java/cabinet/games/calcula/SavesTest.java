package cabinet.games.calcula;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Seated;
import cabinet.api.Text;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Snapshot;
import cabinet.games.calcula.view.Narrator;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SavesTest {
  /** The file holds a real snapshot, its deck's digest, and that deck, each on a line. */
  @Test
  void aSaveOfTheFirstFormatOpensAndPlaysOn() {
    List<String> lines = Text.resource(SavesTest.class, "format-1.txt").lines().toList();
    Base64.Decoder base64 = Base64.getDecoder();
    Machine<CalculaState, CalculaCommand> machine =
        new RunCodec<>(
                InstalledGame.of(new Calcula()), Map.of(lines.get(1), base64.decode(lines.get(2))))
            .restore(new Snapshot(0, 1, 1, base64.decode(lines.get(0))));
    machine.apply(
        Seated.all(
            0,
            Stream.of("use coffee", "close", "4")
                .<CalculaCommand>map(CalculaCommand.Say::new)
                .toList()),
        _ -> {});
    assertThat(new Narrator().describe(machine.state()).getFirst())
        .isEqualTo("Health 30/30 | Coins 0 | Exp 0 | Level 1 | Sum Snail 10/20");
  }
}
