package cabinet.host.ssh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.frontend.terminal.LookDetection;
import cabinet.host.Connection;
import cabinet.host.Host;
import cabinet.host.Limits;
import cabinet.host.Transport;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.FrameEncoder;
import cabinet.render.ansi.Modes;
import cabinet.render.ansi.OutputBuffer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelSession;

/** A terminal at the far end of an SSH channel. */
final class SshTransport implements Transport {
  private static final int BYTES_PER_INPUT = 8;
  private static final String KEEP_ALIVE = "keepalive@openssh.com";

  /** A terminal that has not answered in this time is taken to be one that never does. */
  private static final int ANSWER_MILLIS = 1500;

  /** A client that holds this much unread has stopped reading, even if it still answers. */
  private static final int MOST_UNREAD = 192 << 10;

  private final Limits limits;
  private final ChannelSession channel;
  private final Environment environment;
  private final SshOutput output;
  private final Look look;
  private final String address;
  private final FrameEncoder encoder;
  private final long window;
  private final CompletableFuture<Connection> connection = new CompletableFuture<>();
  private final SshInput input = new SshInput(this::enqueue, this::noteAnswer);

  /** Done once the terminal has answered {@link Modes#END_REPORTS}, or can send nothing more. */
  private final CompletableFuture<Boolean> silence = new CompletableFuture<>();

  private volatile boolean leaving;
  private boolean onScreen;
  private volatile boolean probing;
  private volatile Size size;

  /** Input that comes before the connection is ready waits here, in order. */
  private CompletableFuture<Connection> inOrder = connection;

  SshTransport(Host host, ChannelSession channel, Environment environment, SshOutput output) {
    this.channel = channel;
    this.environment = environment;
    this.output = output;
    limits = host.limits();
    address = SshAuthenticator.addressOf(channel.getSession());
    window = channel.getRemoteWindow().getSize();
    // Many clients send no locale at all, and today those are on UTF-8.
    Map<String, String> variables = new HashMap<>(environment.getEnv());
    variables.putIfAbsent("LANG", "C.UTF-8");
    look = LookDetection.of(variables);
    encoder = new FrameEncoder(look);
    size = measure();
  }

  void attach(Connection ready) {
    environment.addSignalListener(
        (_, _) ->
            ready.accept(
                1,
                _ -> {
                  size = measure();
                  encoder.forget();
                }),
        Signal.WINCH);
    connection.complete(ready);
  }

  void receive(byte[] bytes) {
    input.accept(bytes);
  }

  void hangUp() {
    silence.complete(true);
    var _ = connection.thenAccept(Connection::drop);
  }

  private synchronized void enqueue(List<Input> inputs, int countedBytes) {
    int weight = countedBytes == 0 ? 0 : 1 + countedBytes / BYTES_PER_INPUT;
    inOrder =
        inOrder.thenApply(ready -> {
          if (countedBytes > limits.messageBytes()) {
            ready.dismiss(Parting.REFUSED, "That was more input at once than this arcade takes.");
          } else {
            ready.accept(weight, console -> deliver(inputs, console));
          }
          return ready;
        });
  }

  private void deliver(List<Input> inputs, Console console) {
    for (Input next : inputs) {
      if (next.is(Key.control('l'))) {
        encoder.forget();
      } else {
        console.handle(next);
      }
    }
  }

  private void noteAnswer() {
    if (leaving) {
      silence.complete(true);
    }
  }

  private Size measure() {
    Size asked = new Size(number(Environment.ENV_LINES), number(Environment.ENV_COLUMNS));
    return asked.rows() == 0 || asked.columns() == 0
        ? Size.STANDARD
        : asked.atMost(limits.screen());
  }

  /** The protocol's sizes are unsigned, so an absurd one may arrive as negative. */
  private int number(String name) {
    String text = environment.getEnv().getOrDefault(name, "0");
    return text.matches("[0-9]{1,6}") ? Integer.parseInt(text) : Integer.MAX_VALUE;
  }

  @Override
  public String via() {
    return "ssh";
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public Look look() {
    return look;
  }

  @Override
  public int send(Frame frame, Runnable sent) {
    if (!onScreen) {
      onScreen = true;
      output.write(Modes.ENTER.getBytes(US_ASCII), () -> {});
    }
    OutputBuffer ink = encoder.encode(frame);
    if (ink.length() > 0) {
      output.write(ink.toBytes(), sent);
    }
    return ink.length();
  }

  /** A write can wait on a key exchange, so it is not made on the caller's thread. */
  @Override
  public void probe(Runnable alive) {
    if (probing || window - channel.getRemoteWindow().getSize() > MOST_UNREAD + slack()) {
      return;
    }
    probing = true;
    Thread.ofVirtual()
        .start(() -> {
          Buffer request =
              channel.getSession().createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST, 64);
          request.putString(KEEP_ALIVE);
          request.putBoolean(true);
          try {
            channel.getSession().request(KEEP_ALIVE, request, limits.stall());
            probing = false;
            alive.run();
          } catch (IOException silent) {
            // Never having answered is what the connection goes by.
          }
        });
  }

  /** OpenSSH reopens its window every few packets, but other clients wait until it is half used. */
  private long slack() {
    return SshAuthenticator.isOpenSsh(channel.getSession()) ? 0 : window / 2;
  }

  @Override
  public void close(Parting parting, String message) {
    leaving = true;
    // The client reads its terminal for as long as the channel is open, and then the shell does.
    output.finish(
        onScreen ? Modes.END_REPORTS + Modes.LEAVE : "",
        message + "\r\n",
        parting == Parting.REFUSED ? 1 : 0,
        silence.completeOnTimeout(false, onScreen ? ANSWER_MILLIS : 0, TimeUnit.MILLISECONDS));
  }
}
