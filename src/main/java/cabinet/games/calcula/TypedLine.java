package cabinet.games.calcula;

import cabinet.api.Direction;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.world.ShopItem;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A typed line, as a verb and what follows it. Case and spacing do not matter.
 *
 * @param rest all of the line if it has no verb
 */
public record TypedLine(Verb verb, String rest) {
  private static final Pattern VERB_FIRST = Pattern.compile("([a-z]+|\\?) ?(.*)");

  /** What a player can ask for, and the words for it. */
  enum Verb {
    UP("w", "up", "north"),
    LEFT("a", "left", "west"),
    DOWN("s", "down", "south"),
    RIGHT("d", "right", "east"),
    USE("use"),
    BUY("buy"),
    MEET("e", "meet", "talk", "open", "read"),
    FIGHT("f", "fight"),
    ENTER("enter"),
    LEAVE("r", "run", "flee", "exit", "leave", "close", "back"),
    HINT("hint", "?"),
    BAG("i", "inventory", "bag"),
    LOOK("l", "look"),
    MAP("m", "map"),
    HELP("h", "help"),
    QUIT("q", "quit"),
    RESET("reset"),
    RESTART("restart"),
    YES("y", "yes"),
    NO("n", "no"),
    NONE;

    private final String words;

    Verb(String... words) {
      this.words = String.join(" ", words);
    }

    Optional<Direction> direction() {
      return switch (this) {
        case UP -> Optional.of(Direction.NORTH);
        case LEFT -> Optional.of(Direction.WEST);
        case DOWN -> Optional.of(Direction.SOUTH);
        case RIGHT -> Optional.of(Direction.EAST);
        default -> Optional.empty();
      };
    }

    private boolean takesMore() {
      return this == USE || this == BUY || direction().isPresent();
    }
  }

  static TypedLine of(String line) {
    String tidy = Text.lower(tidy(line));
    // A child who takes W, A, S and D for arrows types ddd, and means three steps.
    Matcher parts =
        VERB_FIRST.matcher(
            tidy.matches("([wasd])\\1+") ? tidy.charAt(0) + " " + tidy.length() : tidy);
    if (parts.matches()) {
      for (Verb verb : Verb.values()) {
        if ((" " + verb.words + " ").contains(" " + parts.group(1) + " ")
            && (verb.takesMore() || parts.group(2).isEmpty())) {
          return new TypedLine(verb, parts.group(2));
        }
      }
    }
    return new TypedLine(Verb.NONE, tidy);
  }

  /** The line with single spaces, and none at its ends. */
  static String tidy(String line) {
    return line.replaceAll("(?U)\\s+", " ").strip();
  }

  /** The letter that walks in a direction. */
  public static String letter(Direction way) {
    return switch (way) {
      case NORTH -> "w";
      case WEST -> "a";
      case SOUTH -> "s";
      case EAST -> "d";
    };
  }

  boolean isBlank() {
    return verb == Verb.NONE && rest.isEmpty();
  }

  /** Whether the line is a number and nothing else. */
  boolean isNumber() {
    return verb == Verb.NONE && Notation.read(rest).isPresent();
  }

  /** The item that the rest names: by its number in the list, or by its keywords. */
  Optional<ShopItem> choice(List<ShopItem> listed) {
    OptionalLong number = Notation.read(rest);
    if (number.isPresent()) {
      long place = number.getAsLong();
      return place >= 1 && place <= listed.size()
          ? Optional.of(listed.get((int) place - 1))
          : Optional.empty();
    }
    List<ShopItem> named = listed.stream().filter(item -> item.answersTo(rest)).toList();
    return named.size() == 1 ? Optional.of(named.getFirst()) : Optional.empty();
  }
}
