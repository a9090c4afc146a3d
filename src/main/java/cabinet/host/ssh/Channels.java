package cabinet.host.ssh;

import cabinet.api.Refusal;
import cabinet.host.Host;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.channel.ChannelFactory;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.jspecify.annotations.Nullable;

/**
 * The open channels. Several windows may share a connection, as with OpenSSH's ControlMaster: each
 * counts against the limits as a connection does, and what ends one leaves the others alone.
 */
final class Channels implements ChannelFactory {
  /** How long a client has to take a channel's last words and close it. */
  static final long PATIENCE_SECONDS = 3;

  private final Host host;
  private final Map<Session, Set<Channel>> open = new HashMap<>();
  private final Set<Channel> abandoned = new HashSet<>();

  Channels(Host host) {
    this.host = host;
  }

  @Override
  public String getName() {
    return ChannelSessionFactory.INSTANCE.getName();
  }

  /** Null refuses the channel alone. The library's own limit would end the whole connection. */
  @Override
  public synchronized @Nullable Channel createChannel(Session session) {
    Channel channel = new ChannelSession();
    if (open.containsKey(session)) {
      try {
        Runnable leave = host.limiter().enter(SshAuthenticator.addressOf(session));
        channel.addCloseFutureListener(_ -> leave.run());
      } catch (Refusal refusal) {
        host.log().refusal("ssh", SshAuthenticator.addressOf(session), refusal);
        return null;
      }
    }
    open.computeIfAbsent(session, _ -> new HashSet<>()).add(channel);
    channel.addCloseFutureListener(_ -> forget(session, channel));
    return channel;
  }

  /** Gives up on a channel, if it is still open. Its connection is cut unless another needs it. */
  void abandon(Channel channel) {
    if (leavesNoneInUse(channel)) {
      channel.getSession().close(true);
    }
  }

  /** Waits a few seconds at most for clients to take their farewells. */
  synchronized void awaitClosed() throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!open.isEmpty() && end - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
  }

  private synchronized boolean leavesNoneInUse(Channel channel) {
    Set<Channel> sharing = open.getOrDefault(channel.getSession(), Set.of());
    return sharing.contains(channel) && abandoned.add(channel) && abandoned.containsAll(sharing);
  }

  private synchronized void forget(Session session, Channel channel) {
    abandoned.remove(channel);
    open.computeIfPresent(session, (_, all) -> all.remove(channel) && all.isEmpty() ? null : all);
    notifyAll();
  }
}
