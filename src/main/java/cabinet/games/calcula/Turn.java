package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.games.calcula.Line.Tone;
import cabinet.games.calcula.Phrase.Verb;
import java.util.function.Consumer;

/** Takes one line from the player: what works at every prompt here, and the rest by scene. */
record Turn(CalculaState quest, Consumer<Event> events) {
  void take(String line) {
    quest.clearStage();
    quest.setOut |= !quest.isEnrolling();
    Phrase phrase = Phrase.of(line);
    if (phrase.verb() == Verb.QUIT) {
      quest.refuse("talk.quit");
      events.accept(new Event.Leave());
    } else if (phrase.verb() == Verb.HELP
        || (line.strip().equals("?") && quest.scene != Scene.FIGHT)) {
      quest.refuse(Words.key(quest.scene, "help"));
    } else if (!obey(phrase, line)) {
      quest.refuse(Words.key(quest.scene, "puzzled"));
    }
  }

  /** Does what the line asks, and says whether it means anything here. */
  private boolean obey(Phrase phrase, String line) {
    return switch (quest.scene) {
      case NAME -> new Enrolment(quest, events).giveName(line);
      case AGE -> new Enrolment(quest, events).giveAge(phrase);
      case MAP -> atHand(phrase) || new Roaming(quest, events).obey(phrase);
      case ENCOUNTER -> atHand(phrase) || new Duel(quest, events).sizeUp(phrase);
      case FIGHT -> atHand(phrase) || new Duel(quest, events).obey(phrase);
      case DOOR -> atHand(phrase) || new Shop(quest, events).knock(phrase);
      case SHOP -> atHand(phrase) || new Shop(quest, events).obey(phrase);
      case BAG -> atHand(phrase) || new Bag(quest, events).obey(phrase);
      case RESET -> confirmReset(phrase);
      case FAINTED -> askReset(phrase) || new Duel(quest, events).wake(phrase);
      case ENDING -> finish(phrase);
    };
  }

  /** The commands that work wherever the hero is up and about. */
  private boolean atHand(Phrase phrase) {
    switch (phrase.verb()) {
      case BAG -> new Bag(quest, events).open();
      case USE -> new Bag(quest, events).use(phrase);
      default -> {
        return askReset(phrase);
      }
    }
    return true;
  }

  private boolean askReset(Phrase phrase) {
    if (phrase.verb() == Verb.RESET) {
      quest.cover(Scene.RESET);
      quest.say(Tone.BAD, "reset.warning");
    }
    return phrase.verb() == Verb.RESET;
  }

  private boolean confirmReset(Phrase phrase) {
    switch (phrase.verb()) {
      case YES -> quest.begin();
      case NO, LEAVE -> {
        quest.uncover();
        quest.say(Tone.STORY, "reset.declined");
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean finish(Phrase phrase) {
    quest.finished = phrase.isBlank() || phrase.verb() == Verb.LEAVE;
    if (quest.finished) {
      quest.said.add(new Line(Tone.GOOD, quest.farewell()));
    }
    return quest.finished;
  }
}
