package cabinet.games.calcula.view;

import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.text.Remark;
import cabinet.games.calcula.text.Tone;
import java.util.ArrayList;
import java.util.List;

/** One paragraph of the text box, in words. */
public record Paragraph(Tone tone, String text) {
  /** What the game has just said. */
  public static List<Paragraph> saidIn(CalculaState state) {
    List<Paragraph> said = new ArrayList<>();
    for (Remark remark : state.said) {
      remark.message().lines().forEach(line -> said.add(new Paragraph(remark.tone(), line)));
    }
    return said;
  }
}
