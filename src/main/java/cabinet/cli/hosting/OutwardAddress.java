package cabinet.cli.hosting;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The address that others on the network most likely know this computer by. Nothing is sent. */
final class OutwardAddress {
  private static final Path ROUTES = Path.of("/proc/net/route");
  private static final Path DEVICES = Path.of("/sys/class/net");

  /** What containers and virtual machines call their own networks on Linux, macOS and Windows. */
  private static final Pattern INTERNAL =
      Pattern.compile(
          "(?i)(docker|br-|bridge|virbr|veth|vmnet|vboxnet|vnic|cni|flannel|cali|zt).*"
              + "|.*(virtual|vpn|tap-windows|tunnel).*");

  enum Kind {
    ORDINARY,
    /** A bridge, or a network that ends within this computer. */
    INTERNAL,
    /** A link to one other computer, such as a VPN's. */
    TUNNEL,
    DOWN
  }

  record Adapter(String name, Kind kind, List<InetAddress> addresses) {}

  private OutwardAddress() {}

  static InetAddress find() throws IOException {
    List<Adapter> adapters = new ArrayList<>();
    for (NetworkInterface device :
        NetworkInterface.networkInterfaces()
            .sorted(comparingInt(NetworkInterface::getIndex))
            .toList()) {
      adapters.add(new Adapter(device.getName(), kindOf(device), device.inetAddresses().toList()));
    }
    return choose(adapters, Files.isReadable(ROUTES) ? Files.readAllLines(ROUTES) : List.of());
  }

  /**
   * Chooses by Linux's table of routes, which is empty elsewhere. A bridge that has the default
   * route is the way out. A tunnel that has it is a last resort: the room is on another adapter.
   */
  static InetAddress choose(List<Adapter> adapters, List<String> routes) {
    List<Adapter> routed =
        defaultRoutes(routes)
            .flatMap(name -> adapters.stream().filter(adapter -> adapter.name().equals(name)))
            .toList();
    return Stream.of(
            routed.stream().filter(adapter -> adapter.kind() != Kind.TUNNEL),
            adapters.stream().filter(adapter -> adapter.kind() == Kind.ORDINARY),
            routed.stream())
        .flatMap(candidates -> candidates)
        .filter(adapter -> adapter.kind() != Kind.DOWN)
        .flatMap(adapter -> adapter.addresses().stream())
        .filter(address ->
            address instanceof Inet4Address
                && !address.isLoopbackAddress()
                && !address.isLinkLocalAddress())
        .findFirst()
        .orElse(InetAddress.getLoopbackAddress());
  }

  /** Whether an adapter's name, or on Windows its description, is that of an internal network. */
  static boolean soundsInternal(String name) {
    return INTERNAL.matcher(name).matches();
  }

  /** The adapters whose route has a mask of 0 (column 7), by their metrics (column 6). */
  private static Stream<String> defaultRoutes(List<String> routes) {
    return routes.stream()
        .map(line -> line.split("\\s+", -1))
        .filter(columns -> columns.length > 7 && columns[7].equals("00000000"))
        .sorted(comparingLong(columns -> Long.parseLong(columns[6])))
        .map(columns -> columns[0]);
  }

  private static Kind kindOf(NetworkInterface device) throws IOException {
    if (!device.isUp()) {
      return Kind.DOWN;
    }
    if (device.isPointToPoint()) {
      return Kind.TUNNEL;
    }
    boolean internal =
        device.isVirtual()
            || soundsInternal(Optional.ofNullable(device.getDisplayName()).orElse(""))
            || Files.exists(DEVICES.resolve(device.getName()).resolve("bridge"));
    return internal ? Kind.INTERNAL : Kind.ORDINARY;
  }
}
