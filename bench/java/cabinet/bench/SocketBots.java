package cabinet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Key;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.function.Function;

/** WebSocket clients on one thread, as lean as can be, since they share the cores with the host. */
final class SocketBots implements AutoCloseable {
  private static final int TEXT = 1;
  private static final int PING = 9;
  private static final int PONG = 10;

  private final Selector selector = Selector.open();

  SocketBots() throws IOException {
    Thread.ofPlatform().daemon().start(this::listen);
  }

  /**
   * Connects with extra header lines, sends a first message unless it is empty, and words keys so.
   */
  Bot connect(
      InetSocketAddress address,
      String path,
      String headers,
      String greeting,
      Function<Key, String> wording)
      throws IOException {
    SocketChannel channel =
        SocketChannel.open(address).setOption(StandardSocketOptions.TCP_NODELAY, true);
    String authority = address.getAddress().getHostAddress() + ":" + address.getPort();
    channel.write(
        UTF_8.encode(
            "GET "
                + path
                + " HTTP/1.1\r\nHost: "
                + authority
                + "\r\nOrigin: http://"
                + authority
                + "\r\n"
                + headers
                + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: Y2FiaW5ldCdzIGJlbmNoIQ==\r\n\r\n"));
    StringBuilder reply = new StringBuilder();
    for (ByteBuffer one = ByteBuffer.allocate(1);
        reply.indexOf("\r\n\r\n") < 0 && channel.read(one.clear()) > 0; ) {
      reply.append((char) one.get(0));
    }
    if (!reply.toString().startsWith("HTTP/1.1 101")) {
      throw new IOException(reply.toString());
    }
    Client client = new Client(channel, wording);
    if (!greeting.isEmpty()) {
      client.send(TEXT, greeting);
    }
    channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, client);
    selector.wakeup();
    return client;
  }

  private void listen() {
    ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);
    try {
      while (true) {
        selector.select(key -> ((Client) key.attachment()).read(buffer.clear(), key));
        // Waking for every single frame would cost more than the host's sending it.
        Thread.sleep(1);
      }
    } catch (IOException | InterruptedException | ClosedSelectorException over) {
      // The benchmark has finished.
    }
  }

  @Override
  public void close() throws IOException {
    for (SelectionKey key : List.copyOf(selector.keys())) {
      key.channel().close();
    }
    selector.close();
  }

  private static final class Client extends Bot {
    private final SocketChannel channel;
    private final Function<Key, String> wording;
    private final ByteBuffer header = ByteBuffer.allocate(10);
    private long payloadLeft;

    Client(SocketChannel channel, Function<Key, String> wording) {
      this.channel = channel;
      this.wording = wording;
    }

    @Override
    void press(Key key) throws IOException {
      send(TEXT, wording.apply(key));
    }

    synchronized void send(int opcode, String text) throws IOException {
      byte[] payload = text.getBytes(UTF_8);
      channel.write(
          ByteBuffer.allocate(6 + payload.length)
              .put((byte) (0x80 | opcode))
              .put((byte) (0x80 | payload.length))
              .putInt(0)
              .put(payload)
              .flip());
    }

    void read(ByteBuffer buffer, SelectionKey key) {
      try {
        if (channel.read(buffer) < 0) {
          key.cancel();
        }
        for (buffer.flip(); buffer.hasRemaining(); ) {
          int skipped = (int) Math.min(payloadLeft, buffer.remaining());
          payloadLeft -= skipped;
          buffer.position(buffer.position() + skipped);
          if (buffer.hasRemaining()) {
            inHeader(buffer.get());
          }
        }
      } catch (IOException gone) {
        key.cancel();
      }
    }

    private void inHeader(byte next) throws IOException {
      int length = header.put(next).get(1);
      if (header.position() >= 2
          && header.position() == (length < 126 ? 2 : length == 126 ? 4 : 10)) {
        payloadLeft = length < 126 ? length : length == 126 ? header.getChar(2) : header.getLong(2);
        if ((header.get(0) & 0xf) == PING) {
          send(PONG, "");
        } else {
          received((int) payloadLeft);
        }
        header.clear();
      }
    }
  }
}
