package cabinet.host.web;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import cabinet.host.Follower;
import cabinet.host.Host;
import cabinet.host.Transport;
import com.google.gson.Gson;
import java.nio.ByteBuffer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/**
 * The WebSocket of a page that plays a game itself. Public, because Jetty calls it by reflection.
 */
public final class FollowSocket implements Follower.Page, Session.Listener {
  private static final Gson JSON = new Gson();

  private final Host host;
  private final Follower follower;
  private volatile @Nullable Session session;
  private volatile Runnable exit = () -> {};

  FollowSocket(Host host, BrowserCookie.Holder holder, long pid, String address) {
    this.host = host;
    follower = new Follower(host, holder.player(), holder.credential(), pid, address, this);
  }

  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    try {
      exit = host.limiter().enter(follower.address());
    } catch (Refusal refusal) {
      host.log().refusal(follower.via(), follower.address(), refusal);
      WebTransport.close(opened, Transport.Parting.REFUSED, refusal.getMessage());
      return;
    }
    inTurn(follower::open);
  }

  @Override
  public void onWebSocketBinary(ByteBuffer message, Callback done) {
    inTurn(() -> {
      follower.take(message);
      done.succeed();
    });
  }

  @Override
  public void onWebSocketClose(int status, @Nullable String reason, Callback done) {
    exit.run();
    follower.dismiss(Transport.Parting.QUIT, "");
    done.succeed();
  }

  @Override
  public void report(Follower.Report report) {
    String text = JSON.toJson(report);
    host.metrics().countSent(follower.via(), text.length());
    requireNonNull(session).sendText(text, Callback.NOOP);
  }

  @Override
  public void close(Transport.Parting parting, String message) {
    WebTransport.close(requireNonNull(session), parting, message);
  }

  /** The next message is read only when this work is done, off the network's threads. */
  private void inTurn(Runnable work) {
    Thread.ofVirtual()
        .start(() -> {
          work.run();
          requireNonNull(session).demand();
        });
  }
}
