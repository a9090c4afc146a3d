package cabinet.games.calcula;

import cabinet.api.Dice;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.learning.model.Pupil;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state of a game of Calcula. */
public final class CalculaState {
  final long seed;
  final Tutor tutor;

  /** For dialogue only, so that neither the world nor the questions depend on what was said. */
  final Dice chatter;

  Pupil pupil = new Pupil(0, "", 0);
  Scene scene = Scene.NAME;

  /** The scenes that the bag and the question about a reset have covered, the latest last. */
  final List<Scene> covered = new ArrayList<>();

  Hero hero = new Hero();
  Land land;

  /** Whether the hero has done anything yet, and so has a game to be welcomed back to. */
  boolean setOut;

  boolean finished;

  /** What the latest line led to. */
  final List<Line> said = new ArrayList<>();

  /** The health that the latest answer took from the foe or, if negative, from the hero. */
  int blow;

  /** The creature that the latest answer set free. */
  @Nullable Creature freed;

  CalculaState(long seed, Syllabus syllabus) {
    this.seed = seed;
    tutor = new Tutor(seed, syllabus, Calcula.YOUNGEST);
    chatter = new Dice(seed);
    land = Landscaper.lay(Region.MEADOW, seed);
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
  void clearStage() {
    said.clear();
    blow = 0;
    freed = null;
  }

  /** Says each line that the text has under a key. */
  void say(Line.Tone tone, String key, Object... values) {
    Words.lines(key).forEach(line -> said.add(new Line(tone, Notation.fill(line, values))));
  }

  /** Says one of the lines under a key. */
  void sayAny(Line.Tone tone, String key, Object... values) {
    said.add(new Line(tone, Notation.fill(chatter.pick(Words.lines(key)), values)));
  }

  /** Has a creature say one of its lines for an occasion. */
  void quote(Creature creature, String occasion) {
    String line = chatter.pick(Words.lines(Words.key(creature, occasion)));
    say(Line.Tone.SPEECH, "talk.quote", creature.title(), line);
  }

  void refuse(String key, Object... values) {
    say(Line.Tone.GUIDANCE, key, values);
  }

  /** Says what there is to do in this region. */
  void sayGoal() {
    String goal = land.foes.isEmpty() ? "gate" : land.guards() > 0 ? "creatures" : "boss";
    say(
        Line.Tone.STORY,
        "goal." + goal,
        Text.count(land.guards(), "muddled creature"),
        land.region.boss().title());
  }

  /** Begins the adventure, or begins it again. The tutor is not touched. */
  void begin() {
    hero = new Hero();
    land = Landscaper.lay(Region.MEADOW, seed);
    covered.clear();
    scene = Scene.MAP;
    say(Line.Tone.STORY, "story.opening", pupil.name());
  }

  void cover(Scene with) {
    covered.add(scene);
    scene = with;
  }

  void uncover() {
    scene = covered.removeLast();
  }

  /** The foe that is being met or fought. */
  Foe foe() {
    return land.foeAt(land.ahead());
  }

  String farewell() {
    return Words.of("story.farewell", pupil.name(), hero.rightAnswers, hero.answers, hero.level());
  }
}
