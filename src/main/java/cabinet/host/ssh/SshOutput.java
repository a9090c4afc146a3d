package cabinet.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;

/** A channel's way out. Writes go one after another, and nobody waits for them. */
final class SshOutput {
  private final Channels channels;
  private final ChannelSession channel;
  private final IoOutputStream out;
  private final IoOutputStream err;
  private final ExitCallback exit;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(this);

  SshOutput(
      Channels channels,
      ChannelSession channel,
      IoOutputStream out,
      IoOutputStream err,
      ExitCallback exit) {
    this.channels = channels;
    this.channel = channel;
    this.out = out;
    this.err = err;
    this.exit = exit;
  }

  void write(byte[] bytes, Runnable then) {
    last = last.thenCompose(_ -> send(out, bytes)).thenRun(then);
  }

  /** Says the last words and ends the channel. A client that will not hear them is cut off. */
  void finish(String output, String errors, int status) {
    finish(output, errors, status, CompletableFuture.completedFuture(this));
  }

  /** The same, but the channel stays open after the last words until something else is done. */
  void finish(String output, String errors, int status, CompletableFuture<?> awaited) {
    var _ =
        last.thenCompose(_ -> send(out, output.getBytes(UTF_8)))
            .thenCompose(_ -> send(err, errors.getBytes(UTF_8)))
            .thenCompose(_ -> awaited)
            .thenRun(() -> exit.onExit(status));
    CompletableFuture.delayedExecutor(Channels.PATIENCE_SECONDS, TimeUnit.SECONDS)
        .execute(() -> channels.abandon(channel));
  }

  private CompletableFuture<?> send(IoOutputStream stream, byte[] bytes) {
    CompletableFuture<Object> done = new CompletableFuture<>();
    try {
      if (bytes.length == 0) {
        done.complete(stream);
      } else {
        stream.writeBuffer(new ByteArrayBuffer(bytes)).addListener(done::complete);
      }
    } catch (IOException | RuntimeException closed) {
      done.completeExceptionally(closed);
    }
    return done;
  }
}
