package cabinet.testing;

import static java.util.stream.Collectors.joining;

import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.console.Console;
import cabinet.console.screens.Navigator;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.SaveQueue;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.tools.calcula.InstalledCalcula;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A console and a kernel on a real database, with a clock that moves only when the test says. */
public final class TestConsole implements AutoCloseable {
  public final Storage store;
  public final Kernel kernel;
  public final Console console;
  public final Navigator navigator;
  public final List<Sound> heard = new ArrayList<>();
  private long nanos;
  private Size size = Size.STANDARD;

  public TestConsole(Path home, InstalledGame<?, ?>... games) {
    this(new SqliteStorage(new DataFolder(home)), games);
  }

  public TestConsole(Storage store, InstalledGame<?, ?>... games) {
    this.store = store;
    InstantSource clock = () -> Instant.parse("2030-01-01T12:00:00Z").plusNanos(nanos);
    kernel =
        new Kernel(
            new Catalogue(
                Stream.of(games)
                    .<InstalledGame<?, ?>>map(game ->
                        game.equals(InstalledCalcula.GAME) ? InstalledCalcula.on(store) : game)
                    .toList()),
            store,
            new SaveQueue(store.runs()),
            KernelStorage.LOCAL_PLAYER,
            clock);
    console = new Console(() -> nanos);
    navigator = new Navigator(console, kernel);
  }

  public TestConsole atStartScreen() {
    navigator.openStartScreen().listOnce();
    return this;
  }

  /** From now on, what the console plays is {@link #heard}. */
  public TestConsole withSound() {
    console.speaker().plugInto(heard::add);
    return this;
  }

  public TestConsole press(Key... keys) {
    Stream.of(keys).forEach(key -> console.handle(key.press()));
    console.advance();
    console.settle();
    return this;
  }

  public TestConsole type(String text) {
    return press(text.codePoints().mapToObj(Key::new).toArray(Key[]::new));
  }

  /** Lets time pass, with the console woken whenever it asks to be. */
  public TestConsole pass(long millis) {
    long end = nanos + millis * 1_000_000;
    while (!console.isOver() && console.wakeAt() <= end) {
      nanos = Math.max(nanos, console.wakeAt());
      console.advance();
      console.settle();
    }
    nanos = end;
    return this;
  }

  /** Lets time pass while the console cannot run at all. */
  public TestConsole stall(long millis) {
    nanos += millis * 1_000_000;
    return this;
  }

  public TestConsole resize(Size newSize) {
    size = newSize;
    console.resize(size);
    return this;
  }

  public Frame picture(Look look) {
    Frame frame = new Frame(size, look);
    console.draw(frame.canvas());
    return frame;
  }

  public String screen() {
    return picture(Look.FULL).toString();
  }

  /** The text of each row that has inverse video in it, with single spaces. */
  public List<String> highlighted() {
    Frame frame = picture(Look.PLAIN);
    return IntStream.range(0, size.rows())
        .mapToObj(row ->
            IntStream.range(0, size.columns())
                .mapToLong(column -> frame.cell(row, column))
                .filter(cell -> Cells.has(cell, Cells.INVERSE))
                .mapToObj(cell -> Character.toString(Cells.glyph(cell)))
                .collect(joining())
                .strip()
                .replaceAll(" +", " "))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  @Override
  public void close() {
    kernel.flush();
    store.close();
  }
}
