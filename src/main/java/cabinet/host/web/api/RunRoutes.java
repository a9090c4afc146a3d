package cabinet.host.web.api;

import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.host.Follower;
import cabinet.host.Host;
import cabinet.kernel.Imports;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import cabinet.render.page.PageEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** A player's own games. Every number in a path is one of their pids, so it can name no other's. */
record RunRoutes(Host host) {
  private static final int MOST_UPLOAD_BYTES = 8 << 20;
  private static final int UPLOADS_AN_HOUR = 200;
  private static final int STARTS_A_MINUTE = 60;

  private record Overview(
      List<RunJson> paused, Map<String, Long> bests, boolean canRevive, String notice) {}

  /**
   * A new game has the player's remembered options, unless it is the daily one or repeats a run.
   */
  private record Start(@Nullable String game, boolean daily, @Nullable Long again) {}

  private record Choice(@Nullable String key, @Nullable String value) {}

  private record Name(@Nullable String name) {}

  private record Ended(String limit) {}

  List<Api.Route> routes() {
    return List.of(
        Api.Route.of("GET runs", call -> overview(call.visitorsKernel())),
        Api.Route.of("GET history", call -> RunJson.of(call.visitorsKernel().history())),
        Api.Route.of("POST runs", this::start),
        Api.Route.of("POST uploads", this::upload),
        Api.Route.of("POST revival", call -> summary(call.kernel(), call.kernel().revive())),
        Api.Route.of("GET runs/#", call -> summary(call.kernel(), call.number(1))),
        Api.Route.of("GET runs/#/preview", RunRoutes::preview),
        Api.Route.of("POST runs/#/sitting", this::sitDown),
        Api.Route.of(
            "POST runs/#/name",
            call -> {
              call.kernel()
                  .name(
                      call.number(1), Objects.requireNonNullElse(call.json(Name.class).name(), ""));
              return Call.DONE;
            }),
        Api.Route.of(
            "POST runs/#/end",
            call -> {
              Follower.release(host, call.player().id(), call.number(1));
              return new Ended(call.kernel().kill(call.number(1)).orElse(""));
            }),
        Api.Route.of(
            "DELETE runs/#",
            call -> {
              call.kernel().erase(call.number(1));
              return Call.DONE;
            }),
        Api.Route.of("GET options/*", call -> options(call.visitorsKernel(), call.path().group(1))),
        Api.Route.of("POST options/*", this::choose));
  }

  static byte[] fileOf(Replay<?, ?> replay) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ReplayFile.write(replay, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static Overview overview(Kernel kernel) {
    return new Overview(
        RunJson.of(kernel.paused().reversed()),
        kernel.scores().personalBests(),
        kernel.canRevive(),
        kernel.settings().takeNotice().orElse(""));
  }

  private static RunJson summary(Kernel kernel, long pid) {
    return RunJson.of(
        kernel
            .find(pid)
            .orElseThrow(
                () -> new Api.Denial(HttpStatus.NOT_FOUND_404, "You have no game " + pid + ".")));
  }

  private static byte[] preview(Call call) {
    return call.kernel()
        .preview(call.number(1))
        .map(new PageEncoder()::encode)
        .orElseThrow(() -> new Api.Denial(HttpStatus.NOT_FOUND_404, "That game has no picture."));
  }

  /** The host picks the seed, and stores the run before the page hears of it. */
  private RunJson start(Call call) {
    Kernel kernel = call.kernel();
    require(call, "starts", STARTS_A_MINUTE, Duration.ofMinutes(1));
    Start wish = call.json(Start.class);
    Run<?, ?> run;
    if (wish.again() != null) {
      run =
          kernel.startAgain(
              kernel.find(wish.again()).orElseThrow(() -> new Refusal("That game is gone.")));
    } else {
      InstalledGame<?, ?> game = kernel.catalogue().get(String.valueOf(wish.game()));
      run =
          wish.daily()
              ? kernel.start(game, Map.of(), kernel.dailySeed(), _ -> {})
              : kernel.start(
                  game, kernel.settings().options(game.description()), Seed.random(), _ -> {});
    }
    kernel.requireSaved(run.suspend());
    return summary(kernel, run.pid().orElseThrow());
  }

  /** Takes a run from wherever it is being played, and gives the page all of it. */
  private byte[] sitDown(Call call) {
    Kernel kernel = call.kernel();
    long pid = call.number(1);
    Follower.release(host, call.player().id(), pid);
    Summary run = kernel.paused(pid);
    if (!kernel.catalogue().installed(run.game()).runsInAPage()) {
      throw new Refusal("That game is played on the host.");
    }
    if (run.inPlay() || !kernel.replay(run).hasCurrentRules()) {
      kernel.requireSaved(kernel.resume(pid, _ -> {}).suspend());
    }
    return fileOf(kernel.replay(kernel.paused(pid)));
  }

  private RunJson upload(Call call) {
    Kernel kernel = call.kernel();
    require(call, "uploads", UPLOADS_AN_HOUR, Duration.ofHours(1));
    try {
      return summary(
          kernel,
          new Imports(kernel)
              .add(
                  ReplayFile.read(
                      new ByteArrayInputStream(call.bytes(MOST_UPLOAD_BYTES)),
                      kernel.catalogue())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> options(Kernel kernel, String game) {
    return kernel.settings().options(kernel.catalogue().get(game).description());
  }

  private Map<String, String> choose(Call call) {
    Kernel kernel = call.kernel();
    InstalledGame<?, ?> game = kernel.catalogue().get(call.path().group(1));
    Choice choice = call.json(Choice.class);
    Option option =
        game.description().options().stream()
            .filter(each -> each.key().equals(choice.key()))
            .findFirst()
            .orElseThrow(() -> new Refusal(game.title() + " has no such option."));
    kernel.settings().choose(game, option, Objects.requireNonNullElse(choice.value(), ""), _ -> {});
    return options(kernel, game.id());
  }

  private void require(Call call, String what, int most, Duration period) {
    if (!host.storage().rateLimits().take(what + " of " + call.player().id(), most, period)) {
      throw new Api.Denial(
          HttpStatus.TOO_MANY_REQUESTS_429, "That is too many games at once. Wait a little.");
    }
  }
}
