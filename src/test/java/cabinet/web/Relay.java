package cabinet.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * A network between a browser and a host on loopback. It is slow, and can go dead without a word.
 */
public final class Relay implements AutoCloseable {
  private record Packet(long due, ByteBuffer bytes) {}

  public final URI url;

  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private final long delayNanos;
  private volatile boolean cut;

  public Relay(URI host, int roundTripMillis) throws IOException {
    url = URI.create("http://127.0.0.1:" + door.getLocalPort() + "/");
    delayNanos = TimeUnit.MILLISECONDS.toNanos(roundTripMillis) / 2;
    inBackground(() -> {
      while (true) {
        Socket near = door.accept();
        Socket far = new Socket(InetAddress.getLoopbackAddress(), host.getPort());
        carry(near, far);
        carry(far, near);
      }
    });
  }

  /** From now on every packet is dropped, and neither end is told. */
  public void cut() {
    cut = true;
  }

  /** New connections work again. The old ones have lost bytes, so they end. */
  public void mend() throws IOException {
    closeAll();
    cut = false;
  }

  @Override
  public void close() throws IOException {
    door.close();
    closeAll();
  }

  private void closeAll() throws IOException {
    for (Socket socket = sockets.poll(); socket != null; socket = sockets.poll()) {
      socket.close();
    }
  }

  private void carry(Socket from, Socket to) throws IOException {
    BlockingQueue<Packet> wire = new LinkedBlockingQueue<>();
    sockets.add(from);
    to.setTcpNoDelay(true);
    inBackground(() -> {
      byte[] buffer = new byte[1 << 16];
      try {
        for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
          wire.add(
              new Packet(
                  System.nanoTime() + delayNanos, ByteBuffer.wrap(Arrays.copyOf(buffer, count))));
        }
      } finally {
        wire.add(new Packet(0, ByteBuffer.allocate(0)));
      }
      return null;
    });
    inBackground(() -> {
      for (Packet packet = wire.take(); packet.bytes().hasRemaining(); packet = wire.take()) {
        TimeUnit.NANOSECONDS.sleep(packet.due() - System.nanoTime());
        if (!cut) {
          to.getOutputStream().write(packet.bytes().array());
        }
      }
      if (!cut) {
        to.close();
      }
      return null;
    });
  }

  /** The work ends by failing when its socket is closed. */
  private static void inBackground(Callable<?> work) {
    Thread.ofVirtual().start(new FutureTask<>(work));
  }
}
