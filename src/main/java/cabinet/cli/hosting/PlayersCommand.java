package cabinet.cli.hosting;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Accounts;
import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.Confirmation;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.engine.UsageError;
import cabinet.kernel.KernelStorage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.function.LongConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List a host's players, or rename, ban, unban or delete one, or reset their personal code.",
    footer = {
      "",
      "Examples:",
      "  cabinet players",
      "  cabinet players rename 7 Ada",
      "  cabinet players ban 7",
      "  cabinet players reset-code 7"
    })
public final class PlayersCommand extends ListCommand<Player> {
  private record Json(
      long id, String name, String standing, String seen, long bytes, List<String> credentials) {}

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "list, rename, ban, unban, delete or reset-code.")
  String action = "list";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PLAYER",
      description = "A player's id, or their name if nobody shares it.")
  String who = "";

  @Parameters(index = "2", arity = "0..1", paramLabel = "NAME", description = "The new name.")
  String name = "";

  @Mixin Confirmation confirmation = new Confirmation();

  private final AccountStore accounts;

  public PlayersCommand(CommandContext context) {
    super(context);
    accounts = context.store().accounts();
  }

  @Override
  public void run() {
    switch (action) {
      case "list" -> super.run();
      case "rename" ->
          change(
              "Renamed",
              id ->
                  accounts.rename(
                      id,
                      Player.tidyName(name)
                          .orElseThrow(() -> new UsageError("Give the new name too."))));
      case "ban" -> change("Banned", id -> accounts.setStanding(id, Player.Standing.BANNED));
      case "unban" -> change("Unbanned", id -> accounts.setStanding(id, Player.Standing.MEMBER));
      case "delete" -> change("Deleted the games and records of", this::delete);
      case "reset-code" ->
          change(
              "That is the new personal code of",
              id -> context.out().println(Accounts.newPersonalCode(accounts, id)));
      default ->
          throw new UsageError(
              "There is no action '"
                  + action
                  + "'. Give list, rename, ban, unban, delete or reset-code.");
    }
  }

  private void delete(long id) {
    confirmation.require(
        context,
        "Erase "
            + accounts.find(id).orElseThrow().name()
            + ", with their games and records, for good?");
    accounts.delete(id);
  }

  private void change(String done, LongConsumer change) {
    if (who.isEmpty()) {
      throw new UsageError("Say which player, by the id that cabinet players lists.");
    }
    // A number is always an id, so that nobody can be hit by naming themselves after another's.
    List<Player> found =
        items().stream()
            .filter(player ->
                who.matches("[0-9]+")
                    ? who.equals(String.valueOf(player.id()))
                    : who.equalsIgnoreCase(player.name()))
            .toList();
    if (found.size() != 1) {
      throw new Refusal(
          found.isEmpty()
              ? "There is no player '" + who + "'."
              : "Several players are called '" + who + "'. Give an id.");
    }
    change.accept(found.getFirst().id());
    context.tell(done + " player " + found.getFirst().id() + ", " + found.getFirst().name() + ".");
  }

  @Override
  protected List<Player> items() {
    context.store().inspect(KernelStorage.Depth.LISTS);
    return accounts.players().stream()
        .filter(player -> player.id() != KernelStorage.LOCAL_PLAYER)
        .toList();
  }

  @Override
  protected List<TextTable.Column<Player>> columns() {
    return List.of(
        TextTable.numbers("ID", Player::id),
        TextTable.words("NAME", Player::name),
        TextTable.words("STANDING", player -> Text.lower(player.standing().name())),
        TextTable.words(
            "SEEN",
            player -> LocalDate.ofInstant(player.lastSeen(), ZoneId.systemDefault()).toString()),
        TextTable.numbers("KIB", player -> Math.ceilDiv(bytesOf(player), 1024)),
        TextTable.words("SIGNS IN WITH", player -> String.join(", ", credentials(player))));
  }

  @Override
  protected Record fields(Player player) {
    return new Json(
        player.id(),
        player.name(),
        Text.lower(player.standing().name()),
        player.lastSeen().toString(),
        bytesOf(player),
        credentials(player));
  }

  @Override
  protected String whenEmpty() {
    return "Nobody has connected yet.";
  }

  private long bytesOf(Player player) {
    return context.store().runs().storageOf(player.id());
  }

  private List<String> credentials(Player player) {
    return accounts.signInsOf(player.id()).stream()
        .map(signIn -> signIn.credential().kind())
        .sorted()
        .map(kind ->
            switch (kind) {
              case KEY -> "SSH key";
              case TOKEN -> "browser";
              case CODE -> "personal code";
            })
        .toList();
  }
}
