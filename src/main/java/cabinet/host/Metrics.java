package cabinet.host;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** What the operator can measure, in Prometheus's format. */
public final class Metrics {
  private final PrometheusRegistry registry = new PrometheusRegistry();

  final Gauge players =
      Gauge.builder()
          .name("cabinet_players")
          .help("Connected consoles")
          .labelNames("via")
          .withoutExemplars()
          .register(registry);
  final Counter bytes =
      Counter.builder()
          .name("cabinet_sent_bytes_total")
          .help("Bytes of frames sent")
          .labelNames("via")
          .withoutExemplars()
          .register(registry);
  final Histogram lateness =
      seconds("cabinet_tick_lateness_seconds", "How long after its time each tick began");
  final Histogram commits = seconds("cabinet_commit_seconds", "How long each commit of saves took");

  Metrics() {
    for (String via : List.of("ssh", "web")) {
      players.initLabelValues(via);
      bytes.initLabelValues(via);
    }
  }

  public void countSent(String via, int count) {
    bytes.labelValues(via).inc(count);
  }

  public byte[] scrape() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PrometheusTextFormatWriter.create().write(out, registry.scrape());
    return out.toByteArray();
  }

  private Histogram seconds(String name, String help) {
    return Histogram.builder()
        .name(name)
        .help(help)
        .classicOnly()
        .withoutExemplars()
        .classicUpperBounds(0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)
        .register(registry);
  }
}
