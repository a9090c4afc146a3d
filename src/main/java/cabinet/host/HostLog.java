package cabinet.host;

import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.api.Text;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;

/** The operator's log: a line for each event, with its details as {@code name=value}. */
public record HostLog(Consumer<String> lines) {
  public void refusal(String via, String address, Refusal refusal) {
    write(
        "refuse", "via=" + via + " address=" + address + " reason=" + quoted(refusal.getMessage()));
  }

  void connection(String event, Client client, String reason) {
    write(
        event,
        describe(client.via(), client.address(), client.player)
            + (reason.isEmpty() ? "" : " reason=" + quoted(reason)));
  }

  void command(String address, Player player) {
    write("command", describe("ssh", address, player));
  }

  public void fault(String reason) {
    write("fault", "reason=" + quoted(reason));
  }

  void notice(String text) {
    write("notice", "text=" + quoted(text));
  }

  private void write(String event, String details) {
    lines.accept(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + event + " " + details);
  }

  private static String describe(String via, String address, Player player) {
    return "via="
        + via
        + " address="
        + address
        + " player="
        + player.id()
        + " name="
        + quoted(player.name());
  }

  private static String quoted(String text) {
    return '"' + Text.printable(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
