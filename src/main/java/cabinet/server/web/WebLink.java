package cabinet.server.web;

import static java.util.Objects.requireNonNull;

import cabinet.api.Input;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import cabinet.server.Hall;
import cabinet.server.Link;
import cabinet.server.Seat;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** A page at the far end of a WebSocket. Public, because Jetty calls it by reflection. */
public final class WebLink implements Link, Session.Listener {
  private static final int BYTES_PER_INPUT = 64;
  private static final long PATIENCE_SECONDS = 3;

  private final Hall hall;
  private final Tokens tokens;
  private final String token;
  private final String address;
  private final Wire wire = new Wire();
  private volatile @Nullable Session session;
  private volatile @Nullable Seat seat;
  private volatile boolean gone;
  private volatile Runnable exit = () -> {};
  private volatile Runnable alive = () -> {};

  WebLink(Hall hall, Tokens tokens, String token, String address) {
    this.hall = hall;
    this.tokens = tokens;
    this.token = token;
    this.address = address;
  }

  /** A refusal comes only now, because a page cannot read why a handshake failed. */
  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    try {
      exit = hall.gate().enter(address);
    } catch (Refusal refusal) {
      hall.refuse(via(), address, refusal);
      close(Parting.REFUSED, refusal.getMessage());
      return;
    }
    hall.seat(
        this,
        Optional.of(Tokens.credentialOf(token)),
        "",
        ready -> {
          tokens.settle(token);
          seat = ready;
          if (gone) {
            ready.drop();
          }
          socket().demand();
        });
  }

  @Override
  public void onWebSocketText(String message) {
    Seat playing = seat;
    if (playing != null) {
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
    Optional.ofNullable(seat).ifPresent(Seat::drop);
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
  public Optional<Consumer<Sound>> loudspeaker() {
    return Optional.of(wire::play);
  }

  @Override
  public int send(Frame frame, Runnable sent) {
    byte[] message = wire.encode(frame);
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
  public void renewCredential() {
    tokens.retire(token);
  }

  @Override
  public void close(Parting parting, String message) {
    int code =
        switch (parting) {
          case QUIT -> 4000;
          case REFUSED -> 4001;
          case COME_BACK -> 4002;
        };
    socket().close(code, message, Callback.NOOP);
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
        .execute(socket()::disconnect);
  }

  private Session socket() {
    return requireNonNull(session);
  }
}
