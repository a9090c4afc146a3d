package cabinet.games.wombat;

import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import java.util.List;
import java.util.function.Consumer;

/** The menu and the instructions, which come before play. */
public final class Lobby {
  public enum Page {
    MENU,
    INSTRUCTIONS,
    CLOSED
  }

  public enum Item {
    START,
    INSTRUCTIONS,
    EXIT;

    public static final List<Item> ALL = List.of(values());
  }

  public Page page;
  public Item highlighted = Item.START;

  Lobby(boolean open) {
    page = open ? Page.MENU : Page.CLOSED;
  }

  public boolean isOpen() {
    return page != Page.CLOSED;
  }

  void obey(WombatCommand command, Consumer<Event> events) {
    if (page == Page.INSTRUCTIONS) {
      page = command instanceof WombatCommand.Act ? Page.MENU : page;
      return;
    }
    switch (command) {
      case WombatCommand.Steer(Direction way) -> {
        int place = Item.ALL.indexOf(highlighted) + way.rows() + way.columns();
        highlight(Item.ALL.get(Math.clamp(place, 0, Item.ALL.size() - 1)), events);
      }
      case WombatCommand.Highlight(Item item) -> highlight(item, events);
      case WombatCommand.Choose(Item item) -> choose(item, events);
      case WombatCommand.Act _ -> choose(highlighted, events);
      case WombatCommand.Halt _, WombatCommand.Smash _ -> {}
    }
  }

  private void highlight(Item item, Consumer<Event> events) {
    if (item != highlighted) {
      highlighted = item;
      events.accept(Sound.BLIP);
    }
  }

  private void choose(Item item, Consumer<Event> events) {
    highlighted = item;
    switch (item) {
      case START -> {
        page = Page.CLOSED;
        events.accept(Sound.POWER_UP);
      }
      case INSTRUCTIONS -> page = Page.INSTRUCTIONS;
      case EXIT -> {
        // Whoever resumes this game has come back to play it.
        highlighted = Item.START;
        events.accept(new Event.Leave());
      }
    }
  }
}
