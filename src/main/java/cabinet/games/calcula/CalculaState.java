package cabinet.games.calcula;

import cabinet.api.Dice;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Remark;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.Foe;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.LandGenerator;
import cabinet.games.calcula.world.Region;
import cabinet.learning.model.Pupil;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state of a game of Calcula. */
public final class CalculaState {
  final long seed;
  public final Tutor tutor;

  /** For dialogue only, so that neither the world nor the questions depend on what was said. */
  final Dice dialogueDice;

  public Pupil pupil = new Pupil(0, "", 0);
  public Scene scene = Scene.NAME;

  /** The scenes that the bag and the question about a reset have covered, the latest last. */
  final List<Scene> covered = new ArrayList<>();

  public Hero hero = new Hero();
  public Land land;

  /** Whether the hero has done anything yet, and so has a game to be welcomed back to. */
  boolean setOut;

  public boolean finished;

  /** What the latest line led to. */
  public final List<Remark> said = new ArrayList<>();

  /** The health that the latest answer took from the foe or, if negative, from the hero. */
  public int blow;

  /** The creature that the latest answer set free. */
  public @Nullable Creature freed;

  CalculaState(long seed, Syllabus syllabus) {
    this.seed = seed;
    tutor = new Tutor(seed, syllabus, Calcula.YOUNGEST);
    dialogueDice = new Dice(seed);
    land = LandGenerator.lay(Region.MEADOW, seed);
  }

  public Scene scene() {
    return scene;
  }

  /** The pupil. The name is empty and the age 0 until they are given. */
  public Pupil pupil() {
    return pupil;
  }

  /** Whether the game is still asking who is playing. */
  public boolean isEnrolling() {
    return scene == Scene.NAME || scene == Scene.AGE;
  }

  public Tutor tutor() {
    return tutor;
  }

  /** Forgets what the latest line led to. */
  void clearReply() {
    said.clear();
    blow = 0;
    freed = null;
  }

  /** Says each line that the text has under a key. */
  void say(Tone tone, String key, Object... values) {
    said.add(new Remark(tone, Message.of(key, values)));
  }

  /** Says one of the lines under a key. */
  void sayAny(Tone tone, String key, Object... values) {
    said.add(new Remark(tone, Message.anyOf(dialogueDice, key, values)));
  }

  /** Has a creature say one of its lines for an occasion. */
  void quote(Creature creature, String occasion) {
    Message line = Message.anyOf(dialogueDice, Message.key(creature, occasion));
    say(Tone.SPEECH, "talk.quote", creature.title(), line);
  }

  void refuse(String key, Object... values) {
    say(Tone.GUIDANCE, key, values);
  }

  /** Says what there is to do in this region. */
  void sayGoal() {
    String goal = land.foes.isEmpty() ? "gate" : land.guards() > 0 ? "creatures" : "boss";
    say(
        Tone.STORY,
        "goal." + goal,
        Message.count("goal", land.guards()),
        land.region.boss().title());
  }

  /** Begins the adventure, or begins it again. The tutor is not touched. */
  void begin() {
    hero = new Hero();
    land = LandGenerator.lay(Region.MEADOW, seed);
    covered.clear();
    scene = Scene.MAP;
    say(Tone.STORY, "story.opening", pupil.name());
  }

  void cover(Scene with) {
    covered.add(scene);
    scene = with;
  }

  void uncover() {
    scene = covered.removeLast();
  }

  /** The foe that is being met or fought. */
  public Foe foe() {
    return land.foeAt(land.ahead());
  }

  Message farewell() {
    return Message.of(
        "story.farewell", pupil.name(), hero.rightAnswers, hero.answers, hero.level());
  }
}
