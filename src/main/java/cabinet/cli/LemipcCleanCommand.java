package cabinet.cli;

import cabinet.ipc.Arena;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description = "Remove the IPC objects of your games whose processes were all killed.",
    footer = {"", "Example:", "  cabinet lemipc clean"})
final class LemipcCleanCommand implements Runnable {
  private final Cabinet cabinet;

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(names = "--arena", paramLabel = "NAME", description = "Only this arena.")
  @Nullable String name;

  LemipcCleanCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    LemipcCommand.requireFirst(spec);
    List<String> lines = new ArrayList<>();
    for (Arena arena : name == null ? Arena.all() : List.of(ArenaOptions.arena(name))) {
      switch (arena.clean()) {
        case REMOVED -> lines.add("Removed the leftovers under key " + arena.hexKey() + ".");
        case IN_USE ->
            lines.add("Left the game under key " + arena.hexKey() + ": it has a live process.");
        case FOREIGN, NOTHING -> {}
      }
    }
    cabinet.out().println(lines.isEmpty() ? "Nothing to clean." : String.join("\n", lines));
  }
}
