package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Text;
import cabinet.games.calcula.Line.Tone;
import cabinet.games.calcula.Phrase.Verb;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Skill;
import cabinet.games.calcula.tutor.Challenge;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules of a fight: a right answer hurts the foe, and a wrong one the hero. */
record Duel(CalculaState quest, Consumer<Event> events) {
  /** Every so many right answers in a row, one hits half as hard again. */
  static final int STREAK = 3;

  void meet() {
    Creature creature = quest.foe().creature;
    if (creature == quest.land.region.boss() && quest.land.guards() > 0) {
      quest.quote(creature, "busy");
      quest.sayGoal();
      return;
    }
    quest.scene = Scene.ENCOUNTER;
    events.accept(Sound.ALERT);
    quest.say(Tone.STORY, Words.key(creature, "looks"));
    quest.quote(creature, "hello");
  }

  boolean sizeUp(Phrase phrase) {
    if (phrase.verb() == Verb.FIGHT) {
      quest.scene = Scene.FIGHT;
      quest.tutor.ask();
      quest.say(Tone.STORY, "fight.begin", quest.foe().creature.title());
    } else if (phrase.verb() == Verb.LEAVE) {
      flee();
    }
    return quest.scene != Scene.ENCOUNTER;
  }

  boolean obey(Phrase phrase) {
    if (phrase.isNumber()) {
      answer(Notation.read(phrase.rest()).orElseThrow());
    } else if (phrase.verb() == Verb.HINT) {
      hint();
    } else if (phrase.verb() == Verb.LEAVE) {
      flee();
    } else {
      return false;
    }
    return true;
  }

  /** Gets a fainted hero up again, at the start of the region and with half the coins. */
  boolean wake(Phrase phrase) {
    if (!phrase.isBlank() && phrase.verb() != Verb.RESTART && phrase.verb() != Verb.YES) {
      return false;
    }
    Hero hero = quest.hero;
    int lost = hero.coins / 2;
    hero.coins -= lost;
    hero.health = hero.fullHealth();
    quest.land.hero = Land.START;
    quest.scene = Scene.MAP;
    quest.say(Tone.STORY, "fainted.wake", Text.count(lost, "coin"));
    quest.sayGoal();
    return true;
  }

  private void flee() {
    quest.scene = Scene.MAP;
    quest.sayAny(Tone.STORY, "fight.flee", quest.foe().creature.title());
  }

  private void hint() {
    String hint = quest.tutor.ask().problem().hint();
    if (hint.isEmpty()) {
      quest.refuse("fight.hintless");
    } else {
      quest.tutor.hint();
      quest.say(Tone.TEACHING, "fight.hint", hint);
    }
  }

  private void answer(long given) {
    Challenge asked = quest.tutor.ask();
    Optional<Skill> learnt = asked.skill().filter(skill -> !isCleared(skill));
    quest.hero.answers++;
    if (quest.tutor.mark(given, events)) {
      strike();
    } else {
      teach(asked.problem(), given);
      suffer();
    }
    learnt
        .filter(this::isCleared)
        .ifPresent(skill -> quest.say(Tone.TEACHING, "fight.cleared", skill.title()));
    if (quest.scene == Scene.FIGHT) {
      quest.tutor.ask();
    }
  }

  private boolean isCleared(Skill skill) {
    return quest.tutor.learner().level(skill).isCleared();
  }

  private void strike() {
    Hero hero = quest.hero;
    Foe foe = quest.foe();
    hero.rightAnswers++;
    boolean mighty = ++hero.streak % STREAK == 0;
    quest.blow = hero.attack() * (1 + hero.boost) + (mighty ? hero.attack() / 2 : 0);
    String kind = hero.boost > 0 ? "fight.rocket" : mighty ? "fight.mighty" : "fight.right";
    quest.sayAny(Tone.GOOD, kind, foe.creature.title(), quest.blow, hero.streak);
    hero.boost = 0;
    foe.health = Math.max(0, foe.health - quest.blow);
    events.accept(Sound.RIGHT);
    if (foe.health > 0) {
      quest.quote(foe.creature, "ouch");
    } else {
      win(foe);
    }
  }

  private void teach(Problem problem, long given) {
    quest.say(Tone.BAD, "fight.wrong", given, problem.text(), problem.answer());
    if (!problem.working().isEmpty()) {
      quest.say(Tone.TEACHING, "fight.working", problem.working());
    }
  }

  private void suffer() {
    Hero hero = quest.hero;
    Foe foe = quest.foe();
    hero.streak = 0;
    events.accept(Sound.WRONG);
    if (hero.bubbles > 0) {
      hero.bubbles--;
      quest.say(Tone.STORY, "fight.bounce");
      return;
    }
    int harm = hero.harmFrom(foe.creature);
    quest.blow = -harm;
    hero.health = Math.max(0, hero.health - harm);
    quest.say(
        Tone.STORY,
        "fight.harm",
        foe.creature.title(),
        Words.of(Words.key(foe.creature, "attack")),
        harm);
    if (hero.health == 0) {
      quest.scene = Scene.FAINTED;
      events.accept(Sound.DEATH);
      quest.say(Tone.BAD, "fainted.fall");
    } else if (hero.health <= harm) {
      quest.say(Tone.BAD, "fight.wobbly");
    }
  }

  private void win(Foe foe) {
    Hero hero = quest.hero;
    Creature creature = foe.creature;
    int level = hero.level();
    hero.coins += creature.reward;
    hero.experience += creature.reward;
    quest.land.free(foe);
    if (quest.land.foes.isEmpty() && quest.land.region.next().isEmpty()) {
      quest.scene = Scene.ENDING;
      events.accept(Sound.VICTORY);
      quest.quote(creature, "freed");
      quest.say(Tone.STORY, "story.ending", quest.pupil.name());
      return;
    }
    quest.scene = Scene.MAP;
    quest.freed = creature;
    quest.quote(creature, "freed");
    quest.say(Tone.GOOD, "fight.won", creature.title(), creature.reward);
    if (hero.level() > level) {
      hero.health = hero.fullHealth();
      events.accept(Sound.LEVEL_UP);
      quest.say(Tone.GOOD, "fight.level", hero.level(), hero.attack(), hero.health);
    }
    if (quest.land.guards() == 0) {
      quest.sayGoal();
    }
  }
}
