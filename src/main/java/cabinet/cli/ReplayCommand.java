package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.export.Cast;
import cabinet.export.Clip;
import cabinet.export.Gif;
import cabinet.kernel.Film;
import cabinet.kernel.Kernel;
import cabinet.kernel.Misuse;
import cabinet.kernel.Options;
import cabinet.kernel.ReplayFile;
import cabinet.kernel.SafeFile;
import cabinet.kernel.Store;
import cabinet.kernel.Tally;
import cabinet.kernel.Verifier;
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
final class ReplayCommand implements Runnable {
  private final Cabinet cabinet;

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

  ReplayCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    String format = export == null ? "" : Text.lower(export.substring(export.lastIndexOf('.') + 1));
    if (export != null && !List.of("replay", "cast", "gif").contains(format)) {
      throw new Misuse("The name to export to must end in .replay, .cast or .gif.");
    }
    boolean clipped = from != 0 || to != Double.POSITIVE_INFINITY;
    if (clipped && !(from >= 0 && from < to && (format.equals("cast") || format.equals("gif")))) {
      throw new Misuse(
          "--from and --to, in that order in time, go with an export to .cast or .gif.");
    }
    boolean foreign = !source.matches("[0-9]{1,18}");
    Film<?, ?> film = foreign ? read(Options.path(source)) : stored(Long.parseLong(source));
    // A file is not trusted with anything until its own commands have borne it out.
    if (verify || (foreign && film.hasCurrentRules())) {
      try (ProgressBar bar = ProgressBar.ifSlow(cabinet.err(), "Verifying")) {
        Verifier.verify(film, bar);
      }
    }
    if (verify) {
      Tally tally = film.tally();
      cabinet
          .out()
          .println(
              "Verified: "
                  + film.cartridge().title()
                  + ", "
                  + Text.lower(tally.outcome().name())
                  + ", score "
                  + tally.score()
                  + " in "
                  + tally.ticks()
                  + " ticks.");
    }
    if (from > 0 && tickAt(from, film) >= film.ticks()) {
      throw new Refusal(
          "--from is past the end: this replay lasts "
              + Text.clock(film.ticks() * film.tickMillis())
              + ".");
    }
    if (export != null) {
      export(film, Options.path(export), format);
      cabinet.tell("Wrote " + export + ".");
    } else if (!verify) {
      cabinet.host(cabinet.terminal(), arcade -> arcade.watch(film));
    }
  }

  private Film<?, ?> stored(long pid) {
    cabinet.store().inspect(Store.Depth.EVERYTHING);
    Kernel kernel = cabinet.kernel();
    return kernel.film(
        kernel.find(pid).orElseThrow(() -> new Refusal("There is no game " + pid + ".")));
  }

  private Film<?, ?> read(Path file) {
    return SafeFile.read(file, in -> ReplayFile.read(in, cabinet.kernel().catalogue()));
  }

  private void export(Film<?, ?> film, Path file, String format) {
    SafeFile.write(
        file,
        out -> {
          try (ProgressBar bar = new ProgressBar(cabinet.err(), "Exporting")) {
            Clip clip = new Clip(film, tickAt(from, film), tickAt(to, film), bar);
            switch (format) {
              case "cast" -> Cast.write(clip, out);
              case "gif" -> Gif.write(clip, out);
              default -> {
                film.requireStart();
                ReplayFile.write(film, out);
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

  private static long tickAt(double seconds, Film<?, ?> film) {
    return Math.min(film.ticks(), (long) (seconds * 1000 / film.tickMillis()));
  }
}
