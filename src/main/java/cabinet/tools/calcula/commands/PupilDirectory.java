package cabinet.tools.calcula.commands;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.kernel.saving.RunStore;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.reports.ReportCard;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every player's pupils, as the teacher sees them. Namesakes are told apart by their players. */
final class PupilDirectory {
  /** A pupil, the name that lists give them, and the register that holds them. */
  record Desk(Pupil pupil, String label, PupilStore register) {
    ReportCard card() {
      return ReportCard.of(new Pupil(pupil.key(), label, pupil.age()), register);
    }

    private boolean answersTo(String name) {
      return label.equalsIgnoreCase(name) || register.find(name).equals(Optional.of(pupil));
    }
  }

  private record Enrolled(Pupil pupil, long player) {
    String name() {
      return Text.lower(pupil.name());
    }
  }

  private final RunStore store;

  PupilDirectory(RunStore store) {
    this.store = store;
  }

  List<Desk> desks() {
    List<Enrolled> all =
        store.accounts().players().stream()
            .flatMap(player ->
                store.register(player.id()).pupils().stream()
                    .map(pupil -> new Enrolled(pupil, player.id())))
            .sorted(Comparator.comparing(Enrolled::name))
            .toList();
    Map<String, Long> namesakes = all.stream().collect(groupingBy(Enrolled::name, counting()));
    return all.stream()
        .map(each ->
            new Desk(
                each.pupil(),
                each.pupil().name()
                    + (namesakes.getOrDefault(each.name(), 0L) > 1
                        ? " (player " + each.player() + ")"
                        : ""),
                store.register(each.player())))
        .toList();
  }

  /** Everybody of that name, who must be somebody. */
  List<Desk> called(String name) {
    List<Desk> found = desks().stream().filter(desk -> desk.answersTo(name.strip())).toList();
    if (found.isEmpty()) {
      throw new Refusal("There is no pupil called '" + name + "'. See cabinet calcula pupils.");
    }
    return found;
  }

  Desk theOneCalled(String name) {
    List<Desk> found = called(name);
    if (found.size() > 1) {
      throw new Refusal(
          "Several pupils have that name. Say which, as in '" + found.getFirst().label() + "'.");
    }
    return found.getFirst();
  }

  /** One card is worked out while the next is being read. */
  static List<ReportCard> cardsOf(List<Desk> desks) {
    return desks.parallelStream().map(Desk::card).toList();
  }
}
