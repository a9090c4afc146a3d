package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.games.calcula.TypedLine.Verb;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Remark;
import cabinet.games.calcula.text.Tone;
import java.util.function.Consumer;

/** Takes one line from the player: what works at every prompt here, and the rest by scene. */
record LineDispatcher(CalculaState state, Consumer<Event> events) {
  void take(String line) {
    state.clearReply();
    state.setOut |= !state.isEnrolling();
    TypedLine typed = TypedLine.of(line);
    if (typed.verb() == Verb.QUIT) {
      state.refuse("talk.quit");
      events.accept(new Event.Leave());
    } else if (typed.verb() == Verb.HELP
        || (line.strip().equals("?") && state.scene != Scene.FIGHT)) {
      state.refuse(Message.key(state.scene, "help"));
    } else if (!obey(typed, line)) {
      state.refuse(Message.key(state.scene, "puzzled"));
    }
  }

  /** Does what the line asks, and says whether it means anything here. */
  private boolean obey(TypedLine typed, String line) {
    return switch (state.scene) {
      case NAME -> new EnrolmentRules(state, events).giveName(line);
      case AGE -> new EnrolmentRules(state, events).giveAge(typed);
      case MAP -> atHand(typed) || new MapRules(state, events).obey(typed);
      case ENCOUNTER -> atHand(typed) || new FightRules(state, events).sizeUp(typed);
      case FIGHT -> atHand(typed) || new FightRules(state, events).obey(typed);
      case DOOR -> atHand(typed) || new ShopRules(state, events).knock(typed);
      case SHOP -> atHand(typed) || new ShopRules(state, events).obey(typed);
      case BAG -> atHand(typed) || new BagRules(state, events).obey(typed);
      case RESET -> confirmReset(typed);
      case FAINTED -> askReset(typed) || new FightRules(state, events).wake(typed);
      case ENDING -> finish(typed);
    };
  }

  /** The commands that work wherever the hero is up and about. */
  private boolean atHand(TypedLine typed) {
    switch (typed.verb()) {
      case BAG -> new BagRules(state, events).open();
      case USE -> new BagRules(state, events).use(typed);
      default -> {
        return askReset(typed);
      }
    }
    return true;
  }

  private boolean askReset(TypedLine typed) {
    if (typed.verb() == Verb.RESET) {
      state.cover(Scene.RESET);
      state.say(Tone.BAD, "reset.warning");
    }
    return typed.verb() == Verb.RESET;
  }

  private boolean confirmReset(TypedLine typed) {
    switch (typed.verb()) {
      case YES -> state.begin();
      case NO, LEAVE -> {
        state.uncover();
        state.say(Tone.STORY, "reset.declined");
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean finish(TypedLine typed) {
    state.finished = typed.isBlank() || typed.verb() == Verb.LEAVE;
    if (state.finished) {
      state.said.add(new Remark(Tone.GOOD, state.farewell()));
    }
    return state.finished;
  }
}
