package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the victims have shown their player, against which the saves are held after each crash. */
final class Ledger {
  /** A tick may be saved an instant before it is shown, and Calcula's briefing adds one to it. */
  private static final int UNSEEN_TICKS = 2;

  private static final class Account {
    final Map<Long, String> hashes = new HashMap<>();
    long confirmed;
    long shown;
    long shownMillis;
    long rewindingTo = -1;
  }

  private final Map<Long, Account> accounts = new HashMap<>();
  private final Set<Long> played = new HashSet<>();

  /** Notes one of a victim's lines. */
  void note(String line) {
    String[] words = line.split(" ", -1);
    long pid = Long.parseLong(words[1]);
    long ticks = Long.parseLong(words[2]);
    Account account = accounts.computeIfAbsent(pid, _ -> new Account());
    played.add(pid);
    if (words[0].equals("rewinding")) {
      account.rewindingTo = ticks;
      return;
    }
    if (words[0].equals("confirmed")) {
      account.confirmed = ticks;
      account.rewindingTo = -1;
      account.hashes.keySet().removeIf(tick -> tick > ticks);
    }
    account.hashes.put(ticks, words[4]);
    account.shown = ticks;
    account.shownMillis = Long.parseLong(words[3]);
  }

  /** Checks every run that was ever shown, and returns the most milliseconds that one has lost. */
  long audit(Kernel kernel) {
    long lost = 0;
    for (Map.Entry<Long, Account> entry : accounts.entrySet()) {
      Summary run = kernel.find(entry.getKey()).orElseThrow();
      Account account = entry.getValue();
      long ticks = run.tally().ticks();
      assertThat(run.inPlay()).as("a dead process holds %s", run).isFalse();
      boolean rewound =
          account.rewindingTo >= 0
              && ticks >= account.rewindingTo
              && ticks <= account.rewindingTo + 1;
      if (!rewound) {
        assertThat(ticks).as("%s", run).isBetween(account.confirmed, account.shown + UNSEEN_TICKS);
        lost = Math.max(lost, account.shownMillis - run.tally().playedMillis());
      }
      if (played.contains(run.pid()) && run.isRecorded()) {
        String hash = hashAtEnd(kernel.replay(run));
        if (!rewound || ticks == account.rewindingTo) {
          assertThat(hash).as("%s", run).isEqualTo(account.hashes.getOrDefault(ticks, hash));
        }
        note(
            "confirmed " + run.pid() + " " + ticks + " " + run.tally().playedMillis() + " " + hash);
      }
    }
    played.clear();
    return lost;
  }

  private static <S, C> String hashAtEnd(Replay<S, C> replay) {
    Verifier.verify(replay);
    return new RunCodec<>(replay.installed(), Map.of())
        .hash(new Playback<>(replay, replay.ticks()).machine());
  }
}
