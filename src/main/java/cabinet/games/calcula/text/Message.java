package cabinet.games.calcula.text;

import cabinet.api.Dice;
import cabinet.api.Stored;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Question;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to say, without its words. The rules make and keep messages, and views put them into
 * words, so rewording never changes a state.
 */
public sealed interface Message {
  /** Today's words for it, a paragraph each. */
  List<String> lines();

  default String text() {
    return String.join(" ", lines());
  }

  /** Each value is a number, a message, or text that is not the game's wording, such as a name. */
  static Message of(String key, Object... values) {
    return new Keyed(key, messagesOf(values));
  }

  /** One of the lines under a key. It takes one roll, however many there are. */
  static Message anyOf(Dice dice, String key, Object... values) {
    return new OneOf(key, dice.below(OneOf.ROLLS), messagesOf(values));
  }

  /** A number with its noun, from a section's {@code one} or {@code many}. */
  static Message count(String section, int number) {
    return of(section + (number == 1 ? ".one" : ".many"), number);
  }

  /** The key of a field in the section that is named after a constant. */
  static String key(Enum<?> subject, String field) {
    return Text.lower(subject.name()) + "." + field;
  }

  private static List<Message> messagesOf(Object... values) {
    List<Message> messages = new ArrayList<>();
    for (Object value : values) {
      messages.add(
          switch (value) {
            case Message message -> message;
            case Number number -> new Numeral(number.longValue());
            default -> new Verbatim((String) value);
          });
    }
    return messages;
  }

  private static String fill(String template, List<Message> values) {
    return Notation.fill(template, values.stream().map(Message::text).toArray());
  }

  /** All the lines under a key. */
  @Stored("key")
  record Keyed(String key, List<Message> values) implements Message {
    @Override
    public List<String> lines() {
      return CalculaText.lines(key).stream().map(line -> fill(line, values)).toList();
    }
  }

  /** The line that lies so far through those under a key, out of {@link #ROLLS}. */
  @Stored("oneOf")
  record OneOf(String key, int roll, List<Message> values) implements Message {
    private static final int ROLLS = 1 << 30;

    @Override
    public List<String> lines() {
      List<String> all = CalculaText.lines(key);
      return List.of(fill(all.get((int) ((long) roll * all.size() / ROLLS)), values));
    }
  }

  @Stored("number")
  record Numeral(long value) implements Message {
    @Override
    public List<String> lines() {
      return List.of(Notation.number(value));
    }
  }

  @Stored("text")
  record Verbatim(String value) implements Message {
    @Override
    public List<String> lines() {
      return List.of(value);
    }
  }

  @Stored("list")
  record Listing(List<Message> items) implements Message {
    @Override
    public List<String> lines() {
      return List.of(String.join(", ", items.stream().map(Message::text).toList()));
    }
  }

  @Stored("skill")
  record SkillTitle(int number) implements Message {
    @Override
    public List<String> lines() {
      return List.of(Ladder.skill(number).title());
    }
  }

  /** One of a question's texts. */
  @Stored("question")
  record Excerpt(Question question, Field field) implements Message {
    /** Which text is meant. */
    public enum Field {
      TEXT,
      HINT,
      WORKING
    }

    @Override
    public List<String> lines() {
      Problem problem = question.problem();
      return List.of(
          switch (field) {
            case TEXT -> problem.text();
            case HINT -> problem.hint();
            case WORKING -> problem.working();
          });
    }
  }
}
