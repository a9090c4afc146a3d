package cabinet.host.screens;

import cabinet.accounts.Accounts;
import cabinet.accounts.Player;
import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.LineEditor;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.screens.Navigator;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.Theme;
import cabinet.host.AccountActions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The player's name, who may watch them, and how they get to their games from elsewhere. */
final class AccountScreen implements Screen {
  private static final int WIDTH = 62;
  private static final Action DO =
      Action.of("do", "do it", Key.ENTER).explained("do it; or type an entry's letter");
  private static final Action GO_ON = Action.of("go-on", "go on", Key.ENTER);

  private record Entry(char key, String label, Runnable action) {}

  private record Prompt(String label, LineEditor line, Consumer<String> answer) {}

  private final Console console;
  private final AccountActions account;
  private final ListCursor cursor;
  private @Nullable Prompt prompt;
  private String code = "";
  private String aboutCode = "";

  AccountScreen(Navigator navigator, AccountActions account) {
    console = navigator.console();
    this.account = account;
    cursor = new ListCursor(6, entries().size());
    if (!account.hasKey()) {
      aboutCode =
          "A guest's games are not kept. Make an SSH key with ssh-keygen, and connect again.";
    }
  }

  private List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    entries.add(
        new Entry(
            'n',
            "Name: " + account.player().name(),
            () ->
                prompt =
                    new Prompt(
                        "New name:", new LineEditor("", Player.LONGEST_NAME), account::rename)));
    entries.add(
        new Entry(
            'v',
            "Spectators: " + (account.isOpen() ? "welcome" : "not allowed"),
            () -> account.setOpen(!account.isOpen())));
    if (account.isMember()) {
      entries.add(new Entry('l', "Link another device to these games", this::link));
      entries.add(new Entry('p', "Make a personal code, for shared computers", this::personalCode));
    }
    if (account.hasKey()) {
      entries.add(
          new Entry(
              'e',
              "Enter a link code or a personal code",
              () -> prompt = new Prompt("Code:", new LineEditor("", 60), this::enter)));
    }
    return entries;
  }

  private void link() {
    code = account.newLinkCode();
    aboutCode =
        "Enter this on your other device, under Account. It works once, for "
            + Accounts.LINK_LIFE.toMinutes()
            + " minutes.";
  }

  private void personalCode() {
    Runnable make =
        () -> {
          code = account.newPersonalCode();
          aboutCode =
              "Write this down, and keep it secret. To sign in anywhere, enter it under Account.";
        };
    if (account.hasPersonalCode()) {
      console.open(
          new ConfirmScreen(
              console, this, "Make a new personal code? Your old one will stop working.", make));
    } else {
      make.run();
    }
  }

  private void enter(String typed) {
    String owner = account.ownerOf(typed).name();
    console.open(
        new ConfirmScreen(
            console,
            this,
            "Sign in here as " + owner + "?",
            account.hasGames()
                ? () -> askAboutGames(typed, owner)
                : () -> account.signIn(typed, false)));
  }

  private void askAboutGames(String typed, String owner) {
    String here = account.player().name();
    Runnable leave = () -> account.signIn(typed, false);
    Runnable warn =
        () ->
            console.open(
                new ConfirmScreen(
                    console,
                    this,
                    "The games of "
                        + here
                        + " have no personal code, so nobody could get back to them. Leave them anyway?",
                    leave));
    console.open(
        new ConfirmScreen(
            console,
            this,
            "The games here are those of "
                + here
                + ". If that is you too, join them to those of "
                + owner
                + " for good?",
            () -> account.signIn(typed, true),
            account.wouldBeStranded() ? warn : leave));
  }

  @Override
  public KeyMap keys() {
    Prompt asking = prompt;
    if (asking != null) {
      return new KeyMap()
          .on(GO_ON, () -> asking.answer().accept(asking.line().text()))
          .on(ScreenActions.CANCEL, () -> {})
          .then(() -> prompt = null);
    }
    KeyMap keys = cursor.keys("choose", "choose an entry").on(DO, () -> choose(cursor.row()));
    List<Entry> entries = entries();
    IntStream.range(0, cursor.end())
        .forEach(row ->
            keys.on(Action.of("entry", "", Key.of(entries.get(row).key())), () -> choose(row)));
    return keys.on(ScreenActions.BACK, console::back);
  }

  private void choose(int row) {
    console.dismissNotice();
    cursor.moveTo(row);
    entries().get(row).action().run();
  }

  @Override
  public void handle(Input input) {
    if (prompt != null) {
      prompt.line().handle(input);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas page = Theme.panel(canvas, new Size(12, WIDTH), "Your account", Colour.VIOLET);
    Hud.statusLine(canvas, "ACCOUNT", Theme.ACCENT);
    List<Entry> entries = entries();
    for (int i = 0; i < cursor.end(); i++) {
      boolean chosen = i == cursor.row();
      Canvas line = Theme.listRow(page, i, chosen);
      line.put(0, 1, entries.get(i).key(), chosen ? Theme.HIGHLIGHT : Theme.KEY);
      line.text(0, 4, entries.get(i).label(), chosen ? Theme.HIGHLIGHT : Style.PLAIN);
    }
    if (prompt != null) {
      int column = page.text(8, 1, prompt.label(), Theme.KEY) + 1;
      prompt.line().draw(page.area(8, column, new Size(1, WIDTH - column)), Theme.STRONG);

    } else {
      page.centred(8, code, Style.of(Colour.LIME).bold());
      page.area(10, 1, new Size(2, WIDTH - 2)).paragraph(0, aboutCode, Style.FAINT);
    }
    keys().drawHints(canvas);
  }

  @Override
  public Help help() {
    return new Help(
        "Your account",
        "Your games belong to this SSH key. A link code lets a second device in to them. A personal code signs you in on a computer that others use too. Nobody can ever watch Calcula.");
  }
}
