package cabinet.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.api.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Each parser written here: what must hold whatever it is fed, and sound inputs to start from. */
enum Parser {
  KEYS(
      Promises::keys,
      "a\033[A\033OP\033[97;1:3u\033[<0;12;5M\033[200~pasted\033[201~\033]11;rgb:0\007\033[5~é"),
  BOARDS(
      Promises::board,
      "A title\n\n3 x 8 1\n#Y  # Z#\n#  X   #\n########\n",
      "1 x 6 1\r\nY X  Z\r\n"),
  SCRIPTS(Promises::script, "Title\n\na.txt 3 0 points = 250\n\"b c.txt\", 4; 1 100 # note\n"),
  ANSWERS(Promises::answer, "-1,500", "x = 12", "1 000"),
  COMMANDS(Promises::conversation, "Ada\n8\nd 3\nsss\ne\nf\n?\n12\nuse 1\nbuy potion\ni\nm\nq\n"),
  QUESTIONS(
      Promises::questions,
      "Week 1\nQuestion,Answer,Skill,Hint\n\"2 + 2\",4,1,Count\n",
      "3 x 4;12\r\n5 - 9;-4\r\n"),
  ARGUMENTS(Promises::argument, "0:a,7:up", "smart:4 classic:3 2", "1,4,7-9", "hard", "+12"),
  SPRITES(
      Promises::sprites,
      "/* XPM */ {\"2 2 2 1\", \"r c #ff0000\", \". c #fffffe\", \"r.\", \".r\"};"),
  MESSAGES(Promises::message, "down 97", "up -1", "mouse DRAG 3.5 9.1", "paste some text"),
  STATES(States::read, States::seeds),
  REPLAYS(Replays::read, Replays::seeds);

  @SuppressWarnings("ImmutableEnumChecker") // A method reference holds no state.
  private final Consumer<byte[]> promise;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Supplier<List<byte[]>> seeds;

  Parser(Consumer<String> promise, String... seeds) {
    this(
        bytes -> promise.accept(new String(bytes, UTF_8)),
        () -> Stream.of(seeds).map(seed -> seed.getBytes(UTF_8)).toList());
  }

  Parser(Consumer<byte[]> promise, Supplier<List<byte[]>> seeds) {
    this.promise = promise;
    this.seeds = seeds;
  }

  String folder() {
    return Text.lower(name());
  }

  List<byte[]> seeds() {
    return seeds.get();
  }

  /** Says whether the input was taken. To refuse it is allowed; to throw anything else is not. */
  boolean feed(byte[] input) {
    try {
      promise.accept(input);
      return true;
    } catch (Refusal refusal) {
      return false;
    }
  }
}
