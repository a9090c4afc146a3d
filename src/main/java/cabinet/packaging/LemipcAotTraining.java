package cabinet.packaging;

import cabinet.cli.Games;
import cabinet.cli.Main;
import cabinet.command.CommandContext;
import java.util.ArrayList;
import java.util.List;

/** Plays a short game of lem-ipc between threads, to train the start-up cache of real players. */
public final class LemipcAotTraining {
  private LemipcAotTraining() {}

  public static void main(String[] arguments) throws InterruptedException {
    String settings = " --lobby=1 --pace=1 --arena=aot-training-" + ProcessHandle.current().pid();
    List<Thread> game = new ArrayList<>();
    for (String role : List.of("0", "1", "1", "2 --ai=classic")) {
      String[] line = ("lemipc " + role + settings).split(" ", -1);
      game.add(
          Thread.ofPlatform().start(() -> Main.run(CommandContext.ofThisProcess(Games::on), line)));
    }
    for (Thread member : game) {
      member.join();
    }
    System.exit(0);
  }
}
