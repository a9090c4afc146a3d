package cabinet.kernel;

import cabinet.api.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tests stored runs by playing them again. */
public record SaveCheck(Catalogue catalogue, Store store) {
  /** Every player's runs that have a recording, apart from killed ones. */
  public List<Summary> runs() {
    return store.roster().players().stream()
        .flatMap(player ->
            Stream.concat(store.paused(player.id()).stream(), store.finished(player.id()).stream()))
        .filter(Summary::isRecorded)
        .toList();
  }

  /** Whether the run can be tested: its game is here, and nobody is adding to it just now. */
  public boolean canCheck(Summary run) {
    return catalogue.find(run.game()).isPresent() && !run.inPlay();
  }

  /** What is wrong with a run, if anything is. */
  public Optional<String> faultOf(Summary run) {
    try {
      return faultOf(
          new Film<>(
              catalogue.installed(run.game()),
              store.recording(run.player(), run.pid()),
              run.tally()));
    } catch (StoreFailure failure) {
      throw failure;
    } catch (RuntimeException damage) {
      return Optional.of("It cannot be opened.");
    }
  }

  private static <S, C> Optional<String> faultOf(Film<S, C> film) {
    if (new Playback<>(film, film.ticks()).foundDamage()) {
      return Optional.of("Its last snapshot is damaged, so it opens from an earlier one.");
    }
    try {
      if (film.hasCurrentRules() && film.recording().firstTick() == 0) {
        Verifier.verify(film);
      } else if (film.tally().ranking() != Ranking.RECOVERED && film.recording().firstTick() > 0) {
        return Optional.of("It opens, but the start of its replay is lost.");
      }
      return Optional.empty();
    } catch (StoreFailure failure) {
      throw failure;
    } catch (Refusal rejection) {
      return Optional.of("It opens, but its replay is damaged.");
    }
  }
}
