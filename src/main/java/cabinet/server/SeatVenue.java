package cabinet.server;

import cabinet.console.Venue;
import cabinet.kernel.Machine;
import java.util.List;
import java.util.Optional;

/** What hosting adds to one seat's console: other people to watch, and an account. */
final class SeatVenue implements Venue {
  private final Seat seat;

  SeatVenue(Seat seat) {
    this.seat = seat;
    seat.broadcast.open = seat.hall.kernelFor(seat.player).settings().isOpenToSpectators();
  }

  @Override
  public List<Door> doors() {
    return List.of(
        new Door(
            'w',
            "watch",
            "watch the others play",
            arcade -> new WatchScreen(arcade.console(), seat)),
        new Door(
            'a',
            "account",
            "your name, spectators, and other devices",
            arcade -> new AccountScreen(arcade, new Account(seat))));
  }

  @Override
  public Optional<String> playerName() {
    return Optional.of(seat.player.name());
  }

  @Override
  public void show(Machine<?, ?> game) {
    seat.broadcast.show(game);
  }

  @Override
  public void hide() {
    seat.broadcast.end();
  }
}
