package cabinet.host.web.api;

import cabinet.host.Host;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Scores;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;

/** What everybody may see: score tables, their replays, and the games that are open to watch. */
record ScoreRoutes(Host host) {
  private record Table(String key, String title, List<RunJson> entries) {}

  private record Live(long player, String playerName, String game, long score) {}

  List<Api.Route> routes() {
    return List.of(
        Api.Route.of(
            "GET scores/*", call -> tables(call.visitorsKernel().scores(), call.path().group(1))),
        Api.Route.of("GET replays/#/#", call -> RunJson.entry(watchable(call))),
        Api.Route.of(
            "GET replays/#/#/file",
            call -> RunRoutes.fileOf(call.visitorsKernel().replay(watchable(call)))),
        Api.Route.of("GET live", _ -> live()));
  }

  private static List<Table> tables(Scores scores, String game) {
    return scores.tables(game).stream()
        .map(table ->
            new Table(
                RunJson.of(table.leader()).table(),
                scores.titleOf(table.leader()),
                table.entries().stream().map(RunJson::entry).toList()))
        .toList();
  }

  private Summary watchable(Call call) {
    return host.storage()
        .runs()
        .find(call.number(1), call.number(2))
        .filter(call.visitorsKernel().scores()::mayWatch)
        .orElseThrow(() -> new Api.Denial(HttpStatus.NOT_FOUND_404, "There is no such replay."));
  }

  private List<Live> live() {
    return host.clients().stream()
        .flatMap(client ->
            client
                .feed
                .bill()
                .map(bill ->
                    new Live(client.player.id(), client.player.name(), bill.game(), bill.score()))
                .stream())
        .sorted(Comparator.comparingLong(Live::player))
        .toList();
  }
}
