package cabinet.host.web;

import cabinet.api.Sound;
import cabinet.host.Host;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** The web server: the page, its WebSocket, and the operator's two endpoints. */
public final class WebListener implements AutoCloseable {
  /** The page knows a sound by its place here. */
  static final List<Sound> SOUNDS = List.of(Sound.values());

  /** Loading the page takes a browser up to this many connections beside its socket. */
  private static final int CONNECTIONS_PER_PAGE = 4;

  private final Server server = new Server(new QueuedThreadPool(16, 4));
  private final ServerConnector connector;

  public WebListener(Host host, InetSocketAddress address, List<URI> urls) throws IOException {
    TrustedOrigins site = new TrustedOrigins(urls);
    BrowserTokens tokens = new BrowserTokens(host.accounts().store());
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    connector.setAcceptQueueSize(512);
    connector.setIdleTimeout(host.limits().login().toMillis());
    server.addConnector(connector);
    server.addBean(
        new NetworkConnectionLimit(
            CONNECTIONS_PER_PAGE * host.limits().connections() + 64, server));
    WebSocketUpgradeHandler sockets =
        WebSocketUpgradeHandler.from(server, container -> configure(container, host, site, tokens));
    sockets.setHandler(new HttpRoutes(host, site, tokens));
    server.setHandler(sockets);
    try {
      server.start();
    } catch (Exception e) {
      close();
      throw e instanceof IOException cause ? cause : new IOException(e);
    }
  }

  private static void configure(
      ServerWebSocketContainer container, Host host, TrustedOrigins site, BrowserTokens tokens) {
    container.setMaxTextMessageSize(host.limits().messageBytes());
    container.setMaxBinaryMessageSize(1);
    container.setInputBufferSize(1024);
    container.setIdleTimeout(host.limits().stall().plusSeconds(10));
    container.addMapping(
        "/play",
        (request, response, done) -> {
          String token = HttpRoutes.tokenOf(request);
          if (!site.knows(request) || !site.isOwnOrigin(request)) {
            HttpRoutes.say(
                response,
                done,
                HttpStatus.FORBIDDEN_403,
                "Only this arcade's own page may connect.");
            return null;
          }
          if (!tokens.isValid(token)) {
            HttpRoutes.say(
                response,
                done,
                HttpStatus.UNAUTHORIZED_401,
                "Load the page first, with cookies allowed.");
            return null;
          }
          // Frames are small already, and a compressor would cost each player a third of a
          // megabyte.
          response.setExtensions(List.of());
          return new WebTransport(host, tokens, token, site.addressOf(request));
        });
  }

  public int port() {
    return connector.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    try {
      server.stop();
    } catch (Exception e) {
      throw new IOException(e);
    }
  }
}
