package cabinet.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.cli.Commands;
import cabinet.command.CommandContext;
import cabinet.engine.Catalogue;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.host.Host;
import cabinet.host.ssh.SshListener;
import cabinet.host.web.WebListener;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Host the console over SSH and in browsers, until you stop it.",
    sortOptions = false,
    footer = {"", "Example:", "  cabinet serve --listen 0.0.0.0 --boards boards/ --skills 7-9"})
public final class ServeCommand implements Runnable {
  private final CommandContext context;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS",
      description = "Where to listen; 0.0.0.0 is everywhere (default: this computer only).")
  String listen = "127.0.0.1";

  @Option(names = "--ssh", paramLabel = "PORT", description = "The SSH port (default: 2222).")
  int sshPort = 2222;

  @Option(names = "--http", paramLabel = "PORT", description = "The web port (default: 8080).")
  int httpPort = 8080;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "An address that players use, if it has a name or is behind a proxy.")
  List<URI> urls = new ArrayList<>();

  @Option(
      names = "--boards",
      paramLabel = "DIR",
      description = "Offer the Escape! boards and scripts in this folder.")
  @Nullable String boards;

  @Option(
      names = "--questions",
      paramLabel = "FILE",
      description = "Have Calcula ask these questions.")
  @Nullable String questions;

  @Option(
      names = "--skills",
      paramLabel = "LIST",
      description = "Have Calcula ask only these skills.")
  String skills = "";

  @Mixin LimitOptions limits = new LimitOptions();

  public ServeCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (urls.stream()
        .anyMatch(
            url -> url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?"))) {
      throw new UsageError("--url is like https://arcade.example.org or http://classroom:8080.");
    }
    InetSocketAddress sshAddress = address(sshPort);
    InetSocketAddress httpAddress = address(httpPort);
    context.awaitUpgrade();
    context.store().inspect(KernelStorage.Depth.EVERYTHING);
    context.store().pin();
    Catalogue games =
        HostedGames.of(
            context,
            Optional.ofNullable(boards).map(Options::path),
            Optional.ofNullable(questions).map(Options::path),
            skills);
    Host host = new Host(games, context.store(), limits.limits(), context.err()::println);
    CompletableFuture<String> stop = new CompletableFuture<>();
    List.of("TERM", "INT").forEach(signal -> Signals.register(signal, () -> stop.complete(signal)));
    try (SshListener ssh = new SshListener(host, sshAddress, this::answer);
        WebListener web = new WebListener(host, httpAddress, urls)) {
      host.open();
      announce(sshAddress.getAddress(), ssh, web);
      stop.join();
      if (!host.close()) {
        throw new Refusal("Some play could not be saved. " + host.trouble().orElse(""));
      }
    } catch (IOException e) {
      throw new Refusal(
          "Cannot listen on "
              + listen
              + ", ports "
              + sshPort
              + " and "
              + httpPort
              + ": "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage()
              + ". Choose others with --listen, --ssh and --http.",
          e);
    }
  }

  private void announce(InetAddress address, SshListener ssh, WebListener web) throws IOException {
    String host = (address.isAnyLocalAddress() ? OutwardAddress.find() : address).getHostAddress();
    context.out().println("SSH:      ssh -p " + ssh.port() + " NAME@" + host);
    context
        .out()
        .println(
            "Browser:  http://"
                + (host.contains(":") ? "[" + host + "]" : host)
                + ":"
                + web.port()
                + "/");
    context.out().println("Host key: " + ssh.fingerprint());
    context.out().flush();
  }

  private InetSocketAddress address(int port) {
    try {
      return new InetSocketAddress(InetAddress.getByName(listen), port);
    } catch (UnknownHostException | IllegalArgumentException e) {
      throw new UsageError("'" + listen + "', port " + port + ", is not an address to listen on.");
    }
  }

  /** Runs {@code ps} or {@code scores} for a remote player, as it would run for the local one. */
  private SshListener.Answer answer(Kernel kernel, List<String> words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    CommandContext remote =
        context.forPlayer(
            kernel, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    int status = Commands.run(remote, words.toArray(String[]::new));
    return new SshListener.Answer(out.toString(UTF_8), err.toString(UTF_8), status);
  }
}
