package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.TypedLine.Verb;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Question;
import cabinet.games.calcula.maths.Skill;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.tutor.AskedQuestion;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.Foe;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.Land;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules of a fight: a right answer hurts the foe, and a wrong one the hero. */
public record FightRules(CalculaState state, Consumer<Event> events) {
  /** Every so many right answers in a row, one hits half as hard again. */
  public static final int STREAK = 3;

  void meet() {
    Creature creature = state.foe().creature;
    if (creature == state.land.region.boss() && state.land.guards() > 0) {
      state.quote(creature, "busy");
      state.sayGoal();
      return;
    }
    state.scene = Scene.ENCOUNTER;
    events.accept(Sound.ALERT);
    state.say(Tone.STORY, Message.key(creature, "looks"));
    state.quote(creature, "hello");
  }

  boolean sizeUp(TypedLine typed) {
    if (typed.verb() == Verb.FIGHT) {
      state.scene = Scene.FIGHT;
      state.tutor.ask();
      state.say(Tone.STORY, "fight.begin", state.foe().creature.title());
    } else if (typed.verb() == Verb.LEAVE) {
      flee();
    }
    return state.scene != Scene.ENCOUNTER;
  }

  boolean obey(TypedLine typed) {
    if (typed.isNumber()) {
      answer(Notation.read(typed.rest()).orElseThrow());
    } else if (typed.verb() == Verb.HINT) {
      hint();
    } else if (typed.verb() == Verb.LEAVE) {
      flee();
    } else {
      return false;
    }
    return true;
  }

  /** Gets a fainted hero up again, at the start of the region and with half the coins. */
  boolean wake(TypedLine typed) {
    if (!typed.isBlank() && typed.verb() != Verb.RESTART && typed.verb() != Verb.YES) {
      return false;
    }
    Hero hero = state.hero;
    int lost = hero.coins / 2;
    hero.coins -= lost;
    hero.health = hero.fullHealth();
    state.land.hero = Land.START;
    state.scene = Scene.MAP;
    state.say(Tone.STORY, "fainted.wake", Message.count("coin", lost));
    state.sayGoal();
    return true;
  }

  private void flee() {
    state.scene = Scene.MAP;
    state.sayAny(Tone.STORY, "fight.flee", state.foe().creature.title());
  }

  private void hint() {
    Question question = state.tutor.ask().question();
    if (!question.hasHint()) {
      state.refuse("fight.hintless");
    } else {
      state.tutor.hint();
      state.say(
          Tone.TEACHING, "fight.hint", new Message.Excerpt(question, Message.Excerpt.Field.HINT));
    }
  }

  private void answer(long given) {
    AskedQuestion asked = state.tutor.ask();
    Optional<Skill> learnt = asked.skill().filter(skill -> !isCleared(skill));
    state.hero.answers++;
    if (state.tutor.mark(given, events)) {
      strike();
    } else {
      teach(asked.question(), given);
      suffer();
    }
    learnt
        .filter(this::isCleared)
        .ifPresent(skill ->
            state.say(Tone.TEACHING, "fight.cleared", new Message.SkillTitle(skill.number())));
    if (state.scene == Scene.FIGHT) {
      state.tutor.ask();
    }
  }

  private boolean isCleared(Skill skill) {
    return state.tutor.learner().level(skill).isCleared();
  }

  private void strike() {
    Hero hero = state.hero;
    Foe foe = state.foe();
    hero.rightAnswers++;
    boolean mighty = ++hero.streak % STREAK == 0;
    state.blow = hero.attack() * (1 + hero.boost) + (mighty ? hero.attack() / 2 : 0);
    String kind = hero.boost > 0 ? "fight.rocket" : mighty ? "fight.mighty" : "fight.right";
    state.sayAny(Tone.GOOD, kind, foe.creature.title(), state.blow, hero.streak);
    hero.boost = 0;
    foe.health = Math.max(0, foe.health - state.blow);
    events.accept(Sound.RIGHT);
    if (foe.health > 0) {
      state.quote(foe.creature, "ouch");
    } else {
      win(foe);
    }
  }

  private void teach(Question question, long given) {
    Message text = new Message.Excerpt(question, Message.Excerpt.Field.TEXT);
    state.say(Tone.BAD, "fight.wrong", given, text, question.problem().answer());
    if (question.hasWorking()) {
      state.say(
          Tone.TEACHING,
          "fight.working",
          new Message.Excerpt(question, Message.Excerpt.Field.WORKING));
    }
  }

  private void suffer() {
    Hero hero = state.hero;
    Foe foe = state.foe();
    hero.streak = 0;
    events.accept(Sound.WRONG);
    if (hero.bubbles > 0) {
      hero.bubbles--;
      state.say(Tone.STORY, "fight.bounce");
      return;
    }
    int harm = hero.harmFrom(foe.creature);
    state.blow = -harm;
    hero.health = Math.max(0, hero.health - harm);
    state.say(
        Tone.STORY,
        "fight.harm",
        foe.creature.title(),
        Message.of(Message.key(foe.creature, "attack")),
        harm);
    if (hero.health == 0) {
      state.scene = Scene.FAINTED;
      events.accept(Sound.DEATH);
      state.say(Tone.BAD, "fainted.fall");
    } else if (hero.health <= harm) {
      state.say(Tone.BAD, "fight.wobbly");
    }
  }

  private void win(Foe foe) {
    Hero hero = state.hero;
    Creature creature = foe.creature;
    int level = hero.level();
    hero.coins += creature.reward;
    hero.experience += creature.reward;
    state.land.free(foe);
    if (state.land.foes.isEmpty() && state.land.region.next().isEmpty()) {
      state.scene = Scene.ENDING;
      events.accept(Sound.VICTORY);
      state.quote(creature, "freed");
      state.say(Tone.STORY, "story.ending", state.pupil.name());
      return;
    }
    state.scene = Scene.MAP;
    state.freed = creature;
    state.quote(creature, "freed");
    state.say(Tone.GOOD, "fight.won", creature.title(), creature.reward);
    if (hero.level() > level) {
      hero.health = hero.fullHealth();
      events.accept(Sound.LEVEL_UP);
      state.say(Tone.GOOD, "fight.level", hero.level(), hero.attack(), hero.health);
    }
    if (state.land.guards() == 0) {
      state.sayGoal();
    }
  }
}
