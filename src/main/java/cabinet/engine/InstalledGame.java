package cabinet.engine;

import cabinet.api.Action;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Legend;
import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A game as the console holds it, together with its links to the world that it cannot touch.
 *
 * @param description the game's own, less any options that a host does not offer
 * @param isPersonal whether it is told about its player, so that nobody else may see its runs
 */
public record InstalledGame<S, C>(
    Game<S, C> game,
    Description description,
    FileSlot slot,
    Briefing<S, C> briefing,
    boolean isPersonal,
    Terms<C> terms) {
  /** Reads a file that an option names. Games touch no files, so this lives outside them. */
  public interface FileSlot {
    /**
     * The texts to copy into the run, in a tidy form, so that equal content shares a score table.
     *
     * @param notes told of each oddity that was put right
     * @throws Refusal if the file cannot be used
     */
    Map<String, String> read(Path file, Consumer<String> notes);
  }

  /**
   * Turns what changes outside a game into a command. That is recorded like any other, so a replay
   * sees the facts as they were. Headless runs get none, so a game must play without.
   */
  public interface Briefing<S, C> {
    /** Called as each sitting begins, and after each {@link Event.Enquire}. It only reads. */
    Optional<C> brief(S state, long player, InstantSource clock);
  }

  /**
   * What a host decides for the player.
   *
   * @param options changes the checked options of a new run
   * @param commands are given at the start of each sitting
   */
  public record Terms<C>(Consumer<Map<String, String>> options, List<C> commands) {}

  public static <S, C> InstalledGame<S, C> of(Game<S, C> game) {
    return of(
        game,
        (_, _) -> {
          throw new Refusal(game.description().title() + " cannot read files here.");
        });
  }

  public static <S, C> InstalledGame<S, C> of(Game<S, C> game, FileSlot slot) {
    return new InstalledGame<>(
        game,
        game.description(),
        slot,
        (_, _, _) -> Optional.empty(),
        false,
        new Terms<>(_ -> {}, List.of()));
  }

  public InstalledGame<S, C> briefedBy(Briefing<S, C> source) {
    return new InstalledGame<>(game, description, slot, source, true, terms);
  }

  /** This game, as one that will be told about its player. */
  public InstalledGame<S, C> personal() {
    return briefedBy(briefing);
  }

  /** This game, reading its files in another way. */
  public InstalledGame<S, C> reading(FileSlot files) {
    return new InstalledGame<>(game, description, files, briefing, isPersonal, terms);
  }

  /** The lines of the game's help, for a device. */
  public List<Description.Control> controls(List<Action> actions, Device device) {
    return Stream.concat(Legend.help(actions, device).stream(), description.controls().stream())
        .toList();
  }

  /** This game, with only the given options to choose from. */
  public InstalledGame<S, C> offering(List<Option> options) {
    Description offered =
        new Description(
            id(),
            title(),
            description.blurb(),
            description.controls(),
            options,
            description.pace(),
            description.format(),
            description.rules());
    return new InstalledGame<>(game, offered, slot, briefing, isPersonal, terms);
  }

  public InstalledGame<S, C> onTerms(Terms<C> newTerms) {
    return new InstalledGame<>(game, description, slot, briefing, isPersonal, newTerms);
  }

  /** Whether a web page steps this game itself. The host plays the others, and sends frames. */
  public boolean runsInAPage() {
    return description.pace().isRealTime() && !isPersonal && !(game instanceof GameProxy);
  }

  public String id() {
    return description.id();
  }

  public String title() {
    return description.title();
  }

  /** Checks the chosen options, fills in the rest, and reads the files that they name. */
  public Setup setUp(
      long seed, Map<String, String> chosen, boolean titleScreen, Consumer<String> notes) {
    Map<String, String> checked = Options.check(description, chosen);
    terms.options().accept(checked);
    Map<String, String> options = new TreeMap<>();
    Map<String, String> files = new TreeMap<>();
    for (Option option : game.description().options()) {
      String value = checked.getOrDefault(option.key(), option.preset());
      if (option instanceof Option.File && !value.isEmpty()) {
        Path file = Options.path(value);
        files.putAll(slot.read(file, notes));
        value = String.valueOf(file.getFileName());
      }
      options.put(option.key(), value);
    }
    return new Setup(seed, options, files, titleScreen);
  }
}
