package cabinet.api;

import java.util.ArrayList;
import java.util.List;

/** A command, and the seat that gave it. The session stamps it, so no view can choose another's. */
public record Seated<C>(int seat, C command) {
  /** The commands, all from one seat. */
  public static <C> List<Seated<C>> all(int seat, List<C> commands) {
    List<Seated<C>> stamped = new ArrayList<>(commands.size());
    for (C command : commands) {
      stamped.add(new Seated<>(seat, command));
    }
    return stamped;
  }

  /** The commands, whoever gave them. */
  public static <C> List<C> commandsOf(List<Seated<C>> stamped) {
    if (stamped.isEmpty()) {
      return List.of();
    }
    List<C> commands = new ArrayList<>(stamped.size());
    for (Seated<C> each : stamped) {
      commands.add(each.command);
    }
    return commands;
  }
}
