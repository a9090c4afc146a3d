package cabinet.host.web;

import cabinet.accounts.Player;
import cabinet.api.Device;
import cabinet.api.Refusal;
import cabinet.console.screens.Navigator;
import cabinet.host.Connection;
import cabinet.host.Host;
import cabinet.host.screens.SpectatorScreen;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketCreator;

/** Decides who may open which WebSocket. */
record Sockets(Host host, TrustedOrigins origins, BrowserCookie cookie) {
  /** A batch of commands can be larger than any key or paste. */
  private static final int MOST_BATCH_BYTES = 64 << 10;

  /** Makes a socket's listener, for a request that comes from our own page. */
  private interface Maker {
    Object make(Optional<BrowserCookie.Holder> holder, Fields query, String address);
  }

  void configure(ServerWebSocketContainer container) {
    container.setMaxTextMessageSize(host.limits().messageBytes());
    container.setMaxBinaryMessageSize(MOST_BATCH_BYTES);
    container.setInputBufferSize(1024);
    container.setIdleTimeout(host.limits().stall().plusSeconds(10));
    container.addMapping("/play", guarded(this::stream));
    container.addMapping("/follow", guarded(this::follow));
  }

  private WebSocketCreator guarded(Maker maker) {
    return (request, response, done) -> {
      if (!origins.knows(request) || !origins.isOwnOrigin(request)) {
        Responses.say(
            response, done, HttpStatus.FORBIDDEN_403, "Only this arcade's own page may connect.");
        return null;
      }
      try {
        // Messages are small already, and a compressor would cost each player a third of a
        // megabyte.
        response.setExtensions(List.of());
        return maker.make(
            cookie.holderOf(request),
            Request.extractQueryParameters(request),
            origins.addressOf(request));
      } catch (Refusal | NumberFormatException refused) {
        Responses.say(
            response, done, HttpStatus.UNAUTHORIZED_401, "Sign in, or start a game, first.");
        return null;
      }
    };
  }

  /** A journal belongs to one player, so its page says whom it takes itself for. */
  private Object follow(Optional<BrowserCookie.Holder> holder, Fields query, String address) {
    BrowserCookie.Holder owner =
        require(
            holder.filter(it ->
                it.player().standing() == Player.Standing.MEMBER
                    && it.player().id() == Long.parseLong(query.getValue("player"))));
    return new FollowSocket(host, owner, Long.parseLong(query.getValue("run")), address);
  }

  /** Anybody may watch. All else needs a player. */
  private Object stream(Optional<BrowserCookie.Holder> holder, Fields query, String address) {
    if (query.get("watch") == null) {
      require(holder);
    }
    return new WebTransport(
        host,
        holder.map(BrowserCookie.Holder::credential),
        address,
        query.get("touch") == null ? Device.BROWSER : Device.TOUCH,
        opening(query));
  }

  private BiConsumer<Navigator, Connection> opening(Fields query) {
    if (query.get("run") != null) {
      long pid = Long.parseLong(query.getValue("run"));
      return (navigator, _) -> navigator.resumeAlone(pid);
    }
    if (query.get("replay") != null) {
      long owner = Long.parseLong(query.getValue("of"));
      long pid = Long.parseLong(query.getValue("replay"));
      return (navigator, _) -> navigator.watch(navigator.kernel().replayOf(owner, pid));
    }
    if (query.get("watch") != null) {
      long watched = Long.parseLong(query.getValue("watch"));
      return (navigator, connection) ->
          navigator
              .console()
              .open(
                  new SpectatorScreen(
                      navigator.console(),
                      host.clientsOf(watched).stream()
                          .filter(client -> client.feed.bill().isPresent())
                          .findFirst()
                          .orElseThrow(
                              () -> new Refusal("That game is over, or closed to spectators.")),
                      connection.look()));
    }
    return Connection::atStartScreen;
  }

  private static BrowserCookie.Holder require(Optional<BrowserCookie.Holder> holder) {
    return holder.orElseThrow(() -> new Refusal("Nobody is signed in."));
  }
}
