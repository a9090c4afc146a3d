package cabinet.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.hosting.OutwardAddress.Adapter;
import cabinet.cli.hosting.OutwardAddress.Kind;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutwardAddressTest {
  private static final String HEADING =
      "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT";
  private static final List<Adapter> ADAPTERS =
      List.of(
          adapter("lo", Kind.ORDINARY, "127.0.0.1"),
          adapter("docker0", Kind.INTERNAL, "172.17.0.1"),
          adapter("br0", Kind.INTERNAL, "10.0.0.5"),
          adapter("tun0", Kind.TUNNEL, "10.8.0.2"),
          adapter("eth1", Kind.DOWN, "10.1.0.5"),
          adapter("usb0", Kind.ORDINARY, "169.254.3.4"),
          adapter("eth0", Kind.ORDINARY, "fd00::2", "192.168.1.20"),
          adapter("wlan0", Kind.ORDINARY, "192.168.2.30"));

  private static Adapter adapter(String name, Kind kind, String... addresses) {
    return new Adapter(name, kind, Stream.of(addresses).map(InetAddress::ofLiteral).toList());
  }

  /** Each default route is an adapter and a metric. Docker's own route is always there. */
  @ParameterizedTest
  @CsvSource({
    ".*,                 wlan0 600,           192.168.2.30",
    ".*,                 eth0 700;wlan0 60,   192.168.2.30",
    ".*,                 br0 0,               10.0.0.5",
    ".*,                 tun0 50;wlan0 600,   192.168.2.30",
    ".*,                 eth1 0,              192.168.1.20",
    ".*,                 '',                  192.168.1.20",
    "lo|docker0|tun0,    tun0 0,              10.8.0.2",
    "lo|docker0|eth1,    '',                  127.0.0.1"
  })
  void theAddressIsTheOneThatTheRoomCanReach(String present, String defaults, String expected) {
    List<String> routes =
        Stream.concat(
                Stream.of(HEADING, "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0"),
                Stream.of(defaults.split(";", -1))
                    .map(route ->
                        route.replaceFirst(
                            " (\\d+)", "\t00000000\t0101A8C0\t0003\t0\t0\t$1\t00000000\t0\t0\t0")))
            .toList();
    List<Adapter> adapters = ADAPTERS.stream().filter(one -> one.name().matches(present)).toList();
    assertThat(OutwardAddress.choose(adapters, routes).getHostAddress()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "docker0, true",
    "br-3f2a, true",
    "bridge100, true",
    "vboxnet0, true",
    "Hyper-V Virtual Ethernet Adapter, true",
    "VirtualBox Host-Only Ethernet Adapter, true",
    "en0, false",
    "wlp3s0, false",
    "Intel(R) Wi-Fi 6 AX201 160MHz, false"
  })
  void internalNetworksAreKnownByName(String name, boolean internal) {
    assertThat(OutwardAddress.soundsInternal(name)).isEqualTo(internal);
  }
}
