package cabinet.tools.calcula.commands;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cabinet.api.Description;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.Calcula;
import cabinet.kernel.ranking.TableKey;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Pupil;
import cabinet.storage.Storage;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.calcula.reports.PupilReport;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every player's pupils, as the teacher sees them. Namesakes are told apart by their players. */
final class PupilDirectory {
  /** A pupil, the name that lists give them, and whose pupil they are. */
  record ListedPupil(Pupil pupil, String label, long player, PupilStore pupils) {
    PupilReport report() {
      return PupilReport.of(new Pupil(pupil.key(), label, pupil.age()), pupils);
    }

    private boolean answersTo(String name) {
      return label.equalsIgnoreCase(name) || pupils.find(name).equals(Optional.of(pupil));
    }
  }

  private record Enrolled(Pupil pupil, long player) {
    String name() {
      return Text.lower(pupil.name());
    }
  }

  private final Storage store;

  PupilDirectory(Storage store) {
    this.store = store;
  }

  List<ListedPupil> entries() {
    List<Enrolled> all =
        store.accounts().players().stream()
            .flatMap(player ->
                store.pupils(player.id()).pupils().stream()
                    .map(pupil -> new Enrolled(pupil, player.id())))
            .sorted(Comparator.comparing(Enrolled::name))
            .toList();
    Map<String, Long> namesakes = all.stream().collect(groupingBy(Enrolled::name, counting()));
    return all.stream()
        .map(each ->
            new ListedPupil(
                each.pupil(),
                each.pupil().name()
                    + (namesakes.getOrDefault(each.name(), 0L) > 1
                        ? " (player " + each.player() + ")"
                        : ""),
                each.player(),
                store.pupils(each.player())))
        .toList();
  }

  /** Everybody of that name, who must be somebody. */
  List<ListedPupil> called(String name) {
    List<ListedPupil> found =
        entries().stream().filter(entry -> entry.answersTo(name.strip())).toList();
    if (found.isEmpty()) {
      throw new Refusal("There is no pupil called '" + name + "'. See cabinet calcula pupils.");
    }
    return found;
  }

  ListedPupil theOneCalled(String name) {
    List<ListedPupil> found = called(name);
    if (found.size() > 1) {
      throw new Refusal(
          "Several pupils have that name. Say which, as in '" + found.getFirst().label() + "'.");
    }
    return found.getFirst();
  }

  /** Renames a pupil, also where lists of games name them, unless the name is taken. */
  boolean rename(ListedPupil entry, String name) {
    if (!entry.pupils().rename(entry.pupil(), name)) {
      return false;
    }
    Description calcula = InstalledCalcula.GAME.description();
    for (long pid : entry.pupils().runs(entry.pupil())) {
      store
          .runs()
          .relabel(
              entry.player(), pid, label -> TableKey.relabel(label, calcula, Calcula.PUPIL, name));
    }
    return true;
  }

  /** One report is worked out while the next is being read. */
  static List<PupilReport> reportsOf(List<ListedPupil> entries) {
    return entries.parallelStream().map(ListedPupil::report).toList();
  }
}
