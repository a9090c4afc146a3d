package cabinet.host.web;

import cabinet.frontend.web.WebApp;
import cabinet.host.Host;
import cabinet.host.web.api.Api;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** The web server: the page, its WebSocket, and the operator's two endpoints. */
public final class WebListener implements AutoCloseable {

  /** Loading the page takes a browser up to this many connections beside its socket. */
  private static final int CONNECTIONS_PER_PAGE = 4;

  private final Server server = new Server(new QueuedThreadPool(16, 4));
  private final ServerConnector connector;

  public WebListener(Host host, InetSocketAddress address, List<URI> urls) throws IOException {
    TrustedOrigins site = new TrustedOrigins(urls);
    BrowserCookie cookie = new BrowserCookie(host.accounts().store(), site);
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
        WebSocketUpgradeHandler.from(server, new Sockets(host, site, cookie)::configure);
    sockets.setHandler(
        new HttpRoutes(
            host, site, new WebApp(host.catalogue(), WebApp.Home.HOST), new Api(host, cookie)));
    server.setHandler(sockets);
    try {
      server.start();
    } catch (Exception e) {
      close();
      throw e instanceof IOException cause ? cause : new IOException(e);
    }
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
