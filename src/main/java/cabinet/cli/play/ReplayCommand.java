package cabinet.cli.play;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.ProgressBar;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.files.SafeFile;
import cabinet.render.export.Cast;
import cabinet.render.export.Clip;
import cabinet.render.export.Gif;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Watch, verify or export a recorded game.",
    footer = {
      "",
      "Examples:",
      "  cabinet replay 3",
      "  cabinet replay 3 --export best.gif --from 20 --to 35",
      "  cabinet replay best.replay --verify"
    })
public final class ReplayCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      paramLabel = "PID|FILE",
      description = "A game's number, as cabinet history lists them, or a replay file.")
  String source = "";

  @Option(
      names = "--verify",
      description = "Play it again from its start, and confirm or reject its score and snapshots.")
  boolean verify;

  @Option(
      names = "--export",
      paramLabel = "FILE",
      description = "Write it as a .replay, an asciicast .cast or an animated .gif.")
  @Nullable String export;

  @Option(names = "--from", paramLabel = "SECONDS", description = "Where a .cast or a .gif begins.")
  double from;

  @Option(names = "--to", paramLabel = "SECONDS", description = "Where a .cast or a .gif ends.")
  double to = Double.POSITIVE_INFINITY;

  public ReplayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    String format = export == null ? "" : Text.lower(export.substring(export.lastIndexOf('.') + 1));
    if (export != null && !List.of("replay", "cast", "gif").contains(format)) {
      throw new UsageError("The name to export to must end in .replay, .cast or .gif.");
    }
    boolean clipped = from != 0 || to != Double.POSITIVE_INFINITY;
    if (clipped && !(from >= 0 && from < to && (format.equals("cast") || format.equals("gif")))) {
      throw new UsageError(
          "--from and --to, in that order in time, go with an export to .cast or .gif.");
    }
    boolean foreign = !source.matches("[0-9]{1,18}");
    Replay<?, ?> replay = foreign ? read(Options.path(source)) : stored(Long.parseLong(source));
    // A file is not trusted with anything until its own commands have borne it out.
    if (verify || (foreign && replay.hasCurrentRules())) {
      try (ProgressBar bar = ProgressBar.ifSlow(context.err(), "Verifying")) {
        Verifier.verify(replay, bar);
      }
    }
    if (verify) {
      Tally tally = replay.tally();
      context
          .out()
          .println(
              "Verified: "
                  + replay.installed().title()
                  + ", "
                  + Text.lower(tally.outcome().name())
                  + ", score "
                  + tally.score()
                  + " in "
                  + tally.ticks()
                  + " ticks.");
    }
    if (from > 0 && tickAt(from, replay) >= replay.ticks()) {
      throw new Refusal(
          "--from is past the end: this replay lasts "
              + Text.clock(replay.ticks() * replay.tickMillis())
              + ".");
    }
    if (export != null) {
      export(replay, Options.path(export), format);
      context.tell("Wrote " + export + ".");
    } else if (!verify) {
      context.console().show(navigator -> navigator.watch(replay));
    }
  }

  private Replay<?, ?> stored(long pid) {
    context.store().inspect(KernelStorage.Depth.EVERYTHING);
    Kernel kernel = context.kernel();
    return kernel.replay(
        kernel.find(pid).orElseThrow(() -> new Refusal("There is no game " + pid + ".")));
  }

  private Replay<?, ?> read(Path file) {
    return SafeFile.read(file, in -> ReplayFile.read(in, context.kernel().catalogue()));
  }

  private void export(Replay<?, ?> replay, Path file, String format) {
    SafeFile.write(
        file,
        out -> {
          try (ProgressBar bar = new ProgressBar(context.err(), "Exporting")) {
            Clip clip = new Clip(replay, tickAt(from, replay), tickAt(to, replay), bar);
            switch (format) {
              case "cast" -> Cast.write(clip, out);
              case "gif" -> Gif.write(clip, out);
              default -> {
                replay.requireStart();
                ReplayFile.write(replay, out);
              }
            }
            bar.accept(1);
          } catch (Refusal refusal) {
            throw refusal;
          } catch (RuntimeException fault) {
            throw new Refusal("This replay cannot be played: " + fault, fault);
          }
        });
  }

  private static long tickAt(double seconds, Replay<?, ?> replay) {
    return Math.min(replay.ticks(), (long) (seconds * 1000 / replay.tickMillis()));
  }
}
