package cabinet.host.web;

import static java.util.Objects.requireNonNull;

import cabinet.accounts.Credential;
import cabinet.api.Device;
import cabinet.api.Input;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.console.screens.Navigator;
import cabinet.host.Connection;
import cabinet.host.Host;
import cabinet.host.Transport;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.page.PageEncoder;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** A page at the far end of a WebSocket. Public, because Jetty calls it by reflection. */
public final class WebTransport implements Transport, Session.Listener {
  private static final int BYTES_PER_INPUT = 64;
  private static final long PATIENCE_SECONDS = 3;

  /** A page cannot see pings, so it sends this, and has it back, to notice a cut. */
  private static final String HEARTBEAT = "here";

  private final Host host;
  private final Optional<Credential> credential;
  private final BiConsumer<Navigator, Connection> opening;
  private final Device device;
  private final String address;
  private final PageEncoder encoder = new PageEncoder();
  private volatile @Nullable Session session;
  private volatile @Nullable Connection connection;
  private volatile boolean gone;
  private volatile Runnable exit = () -> {};
  private volatile Runnable alive = () -> {};

  WebTransport(
      Host host,
      Optional<Credential> credential,
      String address,
      Device device,
      BiConsumer<Navigator, Connection> opening) {
    this.host = host;
    this.credential = credential;
    this.device = device;
    this.opening = opening;
    this.address = address;
  }

  /** A refusal comes only now, because a page cannot read why a handshake failed. */
  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    try {
      exit = host.limiter().enter(address);
    } catch (Refusal refusal) {
      host.log().refusal(via(), address, refusal);
      close(Parting.REFUSED, refusal.getMessage());
      return;
    }
    host.connect(
        this,
        credential,
        "",
        opening,
        ready -> {
          connection = ready;
          if (gone) {
            ready.drop();
          }
          socket().demand();
        });
  }

  @Override
  public void onWebSocketText(String message) {
    Connection playing = connection;
    if (playing != null && message.equals(HEARTBEAT)) {
      if (playing.admit(1)) {
        socket().sendText(HEARTBEAT, Callback.NOOP);
      }
    } else if (playing != null) {
      Optional<Input> input = PageInput.read(message);
      playing.accept(
          1 + message.length() / BYTES_PER_INPUT,
          console -> {
            if (message.equals("away")) {
              console.pause();
            }
            input.ifPresent(console::handle);
          });
    }
    socket().demand();
  }

  @Override
  public void onWebSocketPong(ByteBuffer payload) {
    alive.run();
    socket().demand();
  }

  @Override
  public void onWebSocketClose(int status, @Nullable String reason, Callback callback) {
    gone = true;
    exit.run();
    Optional.ofNullable(connection).ifPresent(Connection::drop);
    callback.succeed();
  }

  @Override
  public String via() {
    return "web";
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public Size size() {
    return Look.WINDOW;
  }

  @Override
  public Look look() {
    return Look.PIXELS;
  }

  @Override
  public Device device() {
    return device;
  }

  @Override
  public Optional<Consumer<Sound>> loudspeaker() {
    return Optional.of(encoder::play);
  }

  @Override
  public int send(Frame frame, Runnable sent) {
    byte[] message = encoder.encode(frame);
    if (message.length > 0) {
      socket().sendBinary(ByteBuffer.wrap(message), Callback.from(sent, _ -> {}));
    }
    return message.length;
  }

  /** A ping queues behind the frames, so only a page that has read them all can answer it. */
  @Override
  public void probe(Runnable onAnswer) {
    alive = onAnswer;
    socket().sendPing(ByteBuffer.allocate(0), Callback.NOOP);
  }

  @Override
  public void close(Parting parting, String message) {
    close(socket(), parting, message);
  }

  static void close(Session socket, Parting parting, String message) {
    int code =
        switch (parting) {
          case QUIT -> 4000;
          case REFUSED -> 4001;
          case COME_BACK -> 4002;
        };
    socket.close(code, message, Callback.NOOP);
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
        .execute(socket::disconnect);
  }

  private Session socket() {
    return requireNonNull(session);
  }
}
