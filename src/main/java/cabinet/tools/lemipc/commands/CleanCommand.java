package cabinet.tools.lemipc.commands;

import cabinet.command.CommandContext;
import cabinet.tools.lemipc.IpcArena;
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
final class CleanCommand implements Runnable {
  private final CommandContext context;

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(names = "--arena", paramLabel = "NAME", description = "Only this arena.")
  @Nullable String name;

  CleanCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    JoinCommand.requireFirst(spec);
    List<String> lines = new ArrayList<>();
    for (IpcArena arena : name == null ? IpcArena.all() : List.of(ArenaOptions.arena(name))) {
      switch (arena.clean()) {
        case REMOVED -> lines.add("Removed the leftovers under key " + arena.hexKey() + ".");
        case IN_USE ->
            lines.add("Left the game under key " + arena.hexKey() + ": it has a live process.");
        case FOREIGN, NOTHING -> {}
      }
    }
    context.out().println(lines.isEmpty() ? "Nothing to clean." : String.join("\n", lines));
  }
}
