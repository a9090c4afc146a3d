package cabinet.tools.calcula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cabinet.api.Event;
import cabinet.engine.Machine;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.Scene;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.view.Narrator;
import cabinet.kernel.Run;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Calcula as a conversation: a line in, plain text out, and no escape codes or delays. */
public final class LineMode {
  /** Longer than any command or name. The rest of such a line is not worth saving. */
  private static final int LONGEST_LINE = 200;

  private final Supplier<Optional<String>> input;
  private final PrintStream out;
  private final Narrator narrator = new Narrator();

  public LineMode(Supplier<Optional<String>> input, PrintStream out) {
    this.input = input;
    this.out = out;
  }

  /** The pupil's game, unless they leave before saying who they are. */
  public Optional<Run<CalculaState, CalculaCommand>> openRun(PupilSelection selection) {
    Machine<CalculaState, CalculaCommand> prompts = selection.prompts();
    Optional<Run<CalculaState, CalculaCommand>> run = selection.openRun();
    while (run.isEmpty() && converse(prompts, prompts::step)) {
      run = selection.openRun();
    }
    return run;
  }

  /**
   * Plays until the end of the game or of the input, or until the player quits.
   *
   * @param afterEach called when each line has been played, before its reply is printed
   */
  public void play(Run<CalculaState, CalculaCommand> run, Runnable afterEach) {
    Machine<CalculaState, CalculaCommand> machine = run.machine();
    while (!run.isSuperseded()
        && machine.state().scene() != Scene.ENDING
        && converse(machine, run::step)) {
      afterEach.run();
    }
    if (machine.state().scene() == Scene.ENDING) {
      // Lines stay on the screen, so the ending needs no key to be read.
      print(narrator.describe(machine.state()));
      machine.give(new CalculaCommand.Say(""));
      run.step(_ -> {});
      print(narrator.describe(machine.state()));
    } else {
      run.suspend();
    }
  }

  /** Shows where things stand, plays the next line, and says whether to go on. */
  private boolean converse(
      Machine<CalculaState, CalculaCommand> machine, Consumer<Consumer<Event>> step) {
    List<String> lines = new ArrayList<>(narrator.describe(machine.state()));
    lines.add(Narrator.prompt(machine.state()));
    print(lines);
    out.print("> ");
    Optional<String> line = out.checkError() ? Optional.empty() : input.get();
    out.println();
    if (line.isEmpty()) {
      return false;
    }
    String said = line.get().strip();
    List<Event> events = new ArrayList<>();
    machine.give(
        new CalculaCommand.Say(
            said.length() > LONGEST_LINE ? said.substring(0, LONGEST_LINE) + "…" : said));
    step.accept(events::add);
    return !events.contains(new Event.Leave());
  }

  private void print(List<String> lines) {
    out.print(
        lines.stream().map(line -> fitFor(out, line) + System.lineSeparator()).collect(joining()));
  }

  /** The text in school notation, or in its ASCII form for a stream that cannot carry that. */
  public static String fitFor(PrintStream out, String text) {
    return out.charset().equals(UTF_8) ? text : Notation.ascii(text);
  }
}
