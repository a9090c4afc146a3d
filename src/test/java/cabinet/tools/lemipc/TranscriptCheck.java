package cabinet.tools.lemipc;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Direction;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Maps;
import java.util.List;
import java.util.stream.IntStream;

/** Plays a viewer's transcript again through the pure rules, which must give its final board. */
final class TranscriptCheck {
  private TranscriptCheck() {}

  static Battle of(String transcript) {
    List<String> lines = transcript.lines().dropWhile(line -> !line.startsWith("start ")).toList();
    int side = Integer.parseInt(lines.getFirst().split(" ", -1)[1]);
    Battle battle = Maps.battle(lines.subList(1, 1 + side).toArray(String[]::new));
    for (String line : lines) {
      String[] words = line.split(" ", -1);
      switch (words[0]) {
        case "move" -> {
          int piece = Maps.piece(battle, words[4]);
          assertThat(words[1] + " " + words[3])
              .isEqualTo((battle.moves() + 1) + " " + battle.team(piece));
          battle.move(
              piece,
              Direction.ALL.stream()
                  .filter(way -> Battle.name(battle.cell(piece).step(way)).equals(words[6]))
                  .findFirst()
                  .orElseThrow());
        }
        case "left" -> battle.withdraw(Maps.piece(battle, words[4]));
        default -> {}
      }
    }
    int end = lines.indexOf("final board") + 1;
    assertThat(lines.subList(end, end + side)).isEqualTo(battle.rows());
    assertThat(lines.stream().filter(line -> line.startsWith("kill ")))
        .hasSize(
            (int) IntStream.range(0, battle.pieces()).filter(p -> battle.killer(p) != 0).count());
    return battle;
  }
}
