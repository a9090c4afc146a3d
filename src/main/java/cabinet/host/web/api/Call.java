package cabinet.host.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.host.Host;
import cabinet.host.web.BrowserCookie;
import cabinet.kernel.Kernel;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** One request, and whoever's cookie came with it. */
record Call(
    Host host,
    Request request,
    Response response,
    MatchResult path,
    String address,
    Optional<BrowserCookie.Holder> holder) {
  static final Gson JSON = new Gson();
  static final Object DONE = Map.of();

  private static final int MOST_JSON_BYTES = 8 << 10;

  /** Somebody who is not signed in has no runs, and sees what everybody sees. */
  private static final Player NOBODY = new Player(-1, "", Player.Standing.GUEST, Instant.EPOCH);

  long number(int group) {
    return Long.parseLong(path.group(group));
  }

  /**
   * The member who is signed in. A page says whom it takes that for, so that a tab which was left
   * open does nothing in the name of whoever has signed in since.
   */
  BrowserCookie.Holder member() {
    BrowserCookie.Holder known =
        holder.orElseThrow(
            () -> new Api.Denial(HttpStatus.UNAUTHORIZED_401, "Nobody is signed in here."));
    if (known.player().standing() != Player.Standing.MEMBER) {
      throw new Api.Denial(HttpStatus.FORBIDDEN_403, "The host has banned this player.");
    }
    if (!request.getMethod().equals("GET")
        && !String.valueOf(known.player().id())
            .equals(request.getHeaders().get("Cabinet-Player"))) {
      throw new Api.Denial(HttpStatus.UNAUTHORIZED_401, "Somebody else has signed in here.");
    }
    return known;
  }

  Player player() {
    return member().player();
  }

  Kernel kernel() {
    return host.kernelFor(player());
  }

  /** The kernel of whoever is looking, signed in or not. */
  Kernel visitorsKernel() {
    return host.kernelFor(
        holder
            .map(BrowserCookie.Holder::player)
            .filter(player -> player.standing() == Player.Standing.MEMBER)
            .orElse(NOBODY));
  }

  <T> T json(Class<T> type) {
    return Optional.ofNullable(JSON.fromJson(new String(bytes(MOST_JSON_BYTES), UTF_8), type))
        .orElseThrow(() -> new Refusal("That request is empty."));
  }

  byte[] bytes(int most) {
    try (InputStream in = Request.asInputStream(request)) {
      byte[] body = in.readNBytes(most + 1);
      if (body.length > most) {
        throw new Api.Denial(
            HttpStatus.PAYLOAD_TOO_LARGE_413, "That is more than this arcade takes at once.");
      }
      return body;
    } catch (IOException e) {
      throw new Refusal("That request was cut short.", e);
    }
  }
}
