package cabinet.host.web.api;

import cabinet.accounts.Accounts;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.SignIn;
import cabinet.api.Refusal;
import cabinet.host.Host;
import cabinet.host.web.BrowserCookie;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Who a browser's player is, and what they can do about that. */
record AccountRoutes(Host host, BrowserCookie cookie) {
  private static final Duration SEEN_EVERY = Duration.ofHours(1);

  /** Nobody becomes a player by looking, so there may be none. */
  private record Me(String host, @Nullable Who player) {}

  private record Who(long id, String name, boolean isBanned, boolean isShared) {}

  private record Account(
      boolean isOpen, boolean hasPersonalCode, boolean wouldBeStranded, List<DeviceJson> devices) {}

  private record DeviceJson(
      String id, String label, long lastSeen, boolean isThis, boolean isShared) {}

  private record Change(
      @Nullable String name, @Nullable Boolean isOpen, @Nullable Boolean isShared) {}

  private record Code(@Nullable String code, boolean bringsGames, boolean isShared) {}

  /** Whom a code would sign in, and what is at stake for whoever is here now. */
  private record Offer(String name, boolean hasGames, boolean wouldBeStranded) {}

  List<Api.Route> routes() {
    return List.of(
        Api.Route.of("GET me", this::greet),
        Api.Route.of("POST me", this::join),
        Api.Route.of("GET account", this::account),
        Api.Route.of("POST account", this::change),
        Api.Route.of(
            "DELETE account",
            call -> {
              host.erase(call.player().id());
              return Call.DONE;
            }),
        Api.Route.of(
            "GET account/export",
            call -> new AccountExport(call.player(), call.kernel(), host.storage()).toZip()),
        Api.Route.of(
            "POST codes/link",
            call -> new Code(accounts().newLinkCode(call.player().id()), false, false)),
        Api.Route.of(
            "POST codes/personal",
            call ->
                new Code(
                    Accounts.newPersonalCode(accounts().store(), call.player().id()),
                    false,
                    false)),
        Api.Route.of("POST codes/owner", this::offer),
        Api.Route.of("POST session", this::signIn),
        Api.Route.of(
            "DELETE session",
            call -> {
              // A ban is the player's and not the browser's, so it does not stand in the way of
              // this.
              call.holder()
                  .ifPresent(holder -> host.signOut(holder.player().id(), holder.credential()));
              return Call.DONE;
            }),
        Api.Route.of("DELETE devices/*", this::signOutDevice));
  }

  private Me greet(Call call) {
    return new Me(
        cookie.hostId(),
        call.holder()
            .map(holder -> {
              SignIn own = signInOf(holder);
              if (own.lastSeen().isBefore(Instant.now().minus(SEEN_EVERY))
                  && host.trouble().isEmpty()) {
                accounts().store().noteSeen(holder.credential(), labelOf(call));
              }
              cookie.give(
                  call.request(), call.response(), holder.token(), own.endsAt().isPresent());
              return who(holder.player(), own);
            })
            .orElse(null));
  }

  private Me join(Call call) {
    if (call.holder().isPresent()) {
      return greet(call);
    }
    String token = BrowserCookie.newToken();
    SignIn signIn = SignIn.lasting(BrowserCookie.credentialOf(token), labelOf(call));
    Player player = accounts().identify(Optional.of(signIn.credential()), "");
    accounts().store().noteSeen(signIn.credential(), signIn.label());
    cookie.give(call.request(), call.response(), token, false);
    return new Me(cookie.hostId(), who(player, signIn));
  }

  private Account account(Call call) {
    long player = call.player().id();
    return new Account(
        call.kernel().settings().isOpenToSpectators(),
        accounts().hasPersonalCode(player),
        accounts().wouldBeStranded(player),
        devices(player)
            .map(device ->
                new DeviceJson(
                    idOf(device),
                    describe(device),
                    device.lastSeen().toEpochMilli(),
                    device.credential().equals(call.member().credential()),
                    device.endsAt().isPresent()))
            .toList());
  }

  private Object change(Call call) {
    BrowserCookie.Holder holder = call.member();
    Change change = call.json(Change.class);
    if (change.name() != null) {
      host.update(accounts().rename(holder.player(), change.name()));
    }
    if (change.isOpen() != null) {
      host.openToSpectators(holder.player(), change.isOpen());
    }
    if (change.isShared() != null) {
      if (change.isShared()
          && !accounts().hasPersonalCode(holder.player().id())
          && accounts().store().signInsOf(holder.player().id()).size() == 1) {
        throw new Refusal("Make a personal code first. You will need it to get back in.");
      }
      accounts()
          .store()
          .grant(holder.player().id(), signInOf(holder).onSharedComputer(change.isShared()));
      cookie.give(call.request(), call.response(), holder.token(), change.isShared());
    }
    return Call.DONE;
  }

  private Offer offer(Call call) {
    Optional<Player> here = call.holder().map(BrowserCookie.Holder::player);
    Player owner =
        accounts().ownerOf(String.valueOf(call.json(Code.class).code()), here, call.address());
    Optional<Long> member =
        here.filter(player -> player.standing() == Player.Standing.MEMBER).map(Player::id);
    return new Offer(
        owner.name(),
        member.filter(accounts().hasGames()::test).isPresent(),
        member.filter(accounts()::wouldBeStranded).isPresent());
  }

  /** The token is a new one, so that a copy of the last person's opens nothing. */
  private Me signIn(Call call) {
    Code code = call.json(Code.class);
    Optional<BrowserCookie.Holder> here =
        code.bringsGames() ? Optional.of(call.member()) : call.holder();
    String token = BrowserCookie.newToken();
    SignIn arriving =
        SignIn.lasting(BrowserCookie.credentialOf(token), labelOf(call))
            .onSharedComputer(code.isShared());
    Player player =
        host.signIn(
            String.valueOf(code.code()),
            call.address(),
            new Accounts.Handover(
                here.map(BrowserCookie.Holder::player),
                here.map(BrowserCookie.Holder::credential),
                arriving,
                code.bringsGames()),
            Optional.empty());
    cookie.give(call.request(), call.response(), token, code.isShared());
    return new Me(cookie.hostId(), who(player, arriving));
  }

  private Object signOutDevice(Call call) {
    long player = call.player().id();
    host.signOut(
        player,
        devices(player)
            .filter(device -> idOf(device).equals(call.path().group(1)))
            .findFirst()
            .orElseThrow(() -> new Refusal("That device is signed out already."))
            .credential());
    return Call.DONE;
  }

  private Stream<SignIn> devices(long player) {
    return accounts().store().signInsOf(player).stream()
        .filter(signIn -> signIn.credential().kind() != Credential.Kind.CODE);
  }

  private SignIn signInOf(BrowserCookie.Holder holder) {
    return devices(holder.player().id())
        .filter(signIn -> signIn.credential().equals(holder.credential()))
        .findFirst()
        .orElseThrow(
            () -> new Api.Denial(HttpStatus.UNAUTHORIZED_401, "Nobody is signed in here."));
  }

  private Accounts accounts() {
    return host.accounts();
  }

  private static Who who(Player player, SignIn signIn) {
    return new Who(
        player.id(),
        player.name(),
        player.standing() == Player.Standing.BANNED,
        signIn.endsAt().isPresent());
  }

  private static String idOf(SignIn device) {
    return device.credential().digest().substring(0, 12);
  }

  private static String describe(SignIn device) {
    return device.credential().kind() == Credential.Kind.KEY
        ? "An SSH key"
        : device.label().isEmpty() ? "A browser" : device.label();
  }

  /** Enough to tell one's own devices apart. Browsers name each other too, so the order matters. */
  private static String labelOf(Call call) {
    String agent = String.valueOf(call.request().getHeaders().get(HttpHeader.USER_AGENT));
    return Stream.of("Edg=Edge", "Firefox=Firefox", "Chrome=Chrome", "Safari=Safari")
            .flatMap(pair -> named(pair, agent))
            .findFirst()
            .orElse("A browser")
        + Stream.of(
                "Android=Android",
                "iPhone=an iPhone",
                "iPad=an iPad",
                "CrOS=a Chromebook",
                "Windows=Windows",
                "Mac=a Mac",
                "Linux=Linux")
            .flatMap(pair -> named(pair, agent))
            .findFirst()
            .map(system -> " on " + system)
            .orElse("");
  }

  private static Stream<String> named(String pair, String agent) {
    int sign = pair.indexOf('=');
    return Stream.of(pair.substring(sign + 1)).filter(_ -> agent.contains(pair.substring(0, sign)));
  }
}
