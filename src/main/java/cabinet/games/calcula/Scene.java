package cabinet.games.calcula;

/** Where the player is, which decides what a line can mean. */
public enum Scene {
  NAME,
  AGE,
  MAP,
  ENCOUNTER,
  FIGHT,
  DOOR,
  SHOP,
  BAG,
  RESET,
  FAINTED,
  ENDING
}
