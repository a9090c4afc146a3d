package cabinet.api;

/** What a moment sounds like. Each screen that has a speaker decides on the notes. */
public enum Sound implements Event {
  BLIP,
  BUMP,
  SHOOT,
  HIT,
  EXPLOSION,
  PICK_UP,
  POWER_UP,
  ALERT,
  RIGHT,
  WRONG,
  DEATH,
  LEVEL_UP,
  VICTORY
}
