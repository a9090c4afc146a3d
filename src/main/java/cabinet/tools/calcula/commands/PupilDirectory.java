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
import cabinet.tools.calcula.reports.ReportCard;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every player's pupils, as the teacher sees them. Namesakes are told apart by their players. */
final class PupilDirectory {
  /** A pupil, the name that lists give them, and whose pupil they are. */
  record Entry(Pupil pupil, String label, long player, PupilStore pupils) {
    ReportCard card() {
      return ReportCard.of(new Pupil(pupil.key(), label, pupil.age()), pupils);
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

  List<Entry> entries() {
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
            new Entry(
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
  List<Entry> called(String name) {
    List<Entry> found = entries().stream().filter(entry -> entry.answersTo(name.strip())).toList();
    if (found.isEmpty()) {
      throw new Refusal("There is no pupil called '" + name + "'. See cabinet calcula pupils.");
    }
    return found;
  }

  Entry theOneCalled(String name) {
    List<Entry> found = called(name);
    if (found.size() > 1) {
      throw new Refusal(
          "Several pupils have that name. Say which, as in '" + found.getFirst().label() + "'.");
    }
    return found.getFirst();
  }

  /** Renames a pupil, also where lists of games name them, unless the name is taken. */
  boolean rename(Entry entry, String name) {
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

  /** One card is worked out while the next is being read. */
  static List<ReportCard> cardsOf(List<Entry> entries) {
    return entries.parallelStream().map(Entry::card).toList();
  }
}
