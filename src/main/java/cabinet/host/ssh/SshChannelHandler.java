package cabinet.host.ssh;

import cabinet.api.Refusal;
import cabinet.host.Connection;
import cabinet.host.Host;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.sshd.common.io.IoInputStream;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelDataReceiver;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionAware;
import org.apache.sshd.server.command.AsyncCommand;
import org.jspecify.annotations.Nullable;

/**
 * One SSH channel: the console if it has a terminal and no command, and otherwise a plain answer.
 */
@SuppressWarnings("NullAway.Init") // The library hands over the streams before it starts a command.
final class SshChannelHandler implements AsyncCommand, ChannelSessionAware, ChannelDataReceiver {
  private static final Pattern LISTS =
      Pattern.compile("(ps|scores)( [a-z0-9][a-z0-9-]{0,31}| --json){0,2}");
  private static final String WHAT_WORKS =
      "This is an arcade, not a shell. Connect from a terminal (ssh -t) to play; without one, 'ps' and 'scores' work.\n";

  private final Host host;
  private final Channels channels;
  private final SshListener.Lists lists;
  private final Optional<String> command;
  private IoOutputStream out;
  private IoOutputStream err;
  private ExitCallback exit;
  private volatile @Nullable SshTransport transport;

  SshChannelHandler(
      Host host, Channels channels, SshListener.Lists lists, Optional<String> command) {
    this.host = host;
    this.channels = channels;
    this.lists = lists;
    this.command = command.map(line -> line.strip().replaceFirst("^cabinet ", ""));
  }

  @Override
  public void start(ChannelSession channel, Environment environment) {
    Map<String, String> variables = environment.getEnv();
    boolean terminal = variables.containsKey(Environment.ENV_COLUMNS);
    SshOutput output = new SshOutput(channels, channel, out, err, exit);
    if (terminal && command.isEmpty() && !"dumb".equals(variables.get(Environment.ENV_TERM))) {
      transport = new SshTransport(host, channel, environment, output);
      host.connect(
          transport,
          SshAuthenticator.credentialOf(channel.getSession()),
          channel.getSession().getUsername(),
          Connection::atStartScreen,
          transport::attach);
      return;
    }
    Thread.ofVirtual()
        .start(() -> {
          SshListener.Answer answer = answer(channel);
          UnaryOperator<String> lines = text -> terminal ? text.replace("\n", "\r\n") : text;
          output.finish(lines.apply(answer.out()), lines.apply(answer.err()), answer.status());
        });
  }

  private SshListener.Answer answer(ChannelSession channel) {
    Optional<String> list = command.filter(line -> LISTS.matcher(line).matches());
    if (list.isEmpty()) {
      return new SshListener.Answer("", WHAT_WORKS, 1);
    }
    try {
      return host.runCommand(
          SshAuthenticator.credentialOf(channel.getSession()),
          channel.getSession().getUsername(),
          SshAuthenticator.addressOf(channel.getSession()),
          kernel -> lists.answer(kernel, List.of(list.get().split(" ", -1))));
    } catch (Refusal refusal) {
      return new SshListener.Answer("", refusal.getMessage() + "\n", 1);
    }
  }

  @Override
  public int data(ChannelSession channel, byte[] bytes, int start, int length) {
    SshTransport playing = transport;
    if (playing != null) {
      playing.receive(Arrays.copyOfRange(bytes, start, start + length));
    }
    return length;
  }

  /** The client's input has ended. */
  @Override
  public void close() {
    Optional.ofNullable(transport).ifPresent(SshTransport::hangUp);
  }

  @Override
  public void destroy(ChannelSession channel) {
    close();
  }

  @Override
  public void setChannelSession(ChannelSession channel) {
    channel.setDataReceiver(this);
  }

  @Override
  public void setIoOutputStream(IoOutputStream stream) {
    out = stream;
  }

  @Override
  public void setIoErrorStream(IoOutputStream stream) {
    err = stream;
  }

  @Override
  public void setExitCallback(ExitCallback callback) {
    exit = callback;
  }

  // Input comes through data(), and output goes through the streams that never block.

  @Override
  public void setIoInputStream(IoInputStream unused) {}

  @Override
  public void setInputStream(InputStream unused) {}

  @Override
  public void setOutputStream(OutputStream unused) {}

  @Override
  public void setErrorStream(OutputStream unused) {}
}
