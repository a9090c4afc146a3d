package cabinet.host.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.accounts.Player;
import cabinet.engine.recording.ReplayFile;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Mark;
import cabinet.storage.Storage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** All that a host keeps about a player, as one zip: a list, and a replay file of each game. */
record AccountExport(Player player, Kernel kernel, Storage storage) {
  private record Contents(
      String name, Map<String, String> settings, List<RunJson> games, List<PupilJson> pupils) {}

  private record PupilJson(
      String name, int age, List<Mark> answers, List<PupilStore.Miss> missed) {}

  byte[] toZip() {
    List<Summary> runs =
        Stream.concat(kernel.paused().stream(), kernel.history().stream()).toList();
    PupilStore pupils = storage.pupils(player.id());
    Contents contents =
        new Contents(
            player.name(),
            storage.settings().settings(player.id()),
            RunJson.of(runs),
            pupils.pupils().stream()
                .map(pupil ->
                    new PupilJson(
                        pupil.name(), pupil.age(), pupils.marks(pupil), pupils.misses(pupil)))
                .toList());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("account.json"));
      zip.write(
          Call.JSON.newBuilder().setPrettyPrinting().create().toJson(contents).getBytes(UTF_8));
      for (Summary run : runs) {
        if (run.isRecorded() && kernel.catalogue().find(run.game()).isPresent()) {
          zip.putNextEntry(new ZipEntry(run.pid() + "-" + run.game() + ".replay"));
          ReplayFile.write(kernel.replay(run), zip);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
