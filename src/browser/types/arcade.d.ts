// The shapes that the page shares with the host. The Java records of the same names write them.

export interface Action {
  name: string;
  label: string;
  key: number;
  keyName: string;
  direction?: "north" | "east" | "south" | "west";
}

export interface Option {
  key: string;
  help: string;
  preset: string;
  values?: string[];
  least?: number;
  most?: number;
}

export interface Game {
  id: string;
  title: string;
  blurb: string;
  inPage: boolean;
  hasEngine: boolean;
  takesText: boolean;
  controls: { keys: string; action: string }[];
  actions: Action[];
  options: Option[];
}

export interface Run {
  /** The host's number for it, or else a word that begins with b: it is only in this browser. */
  id: string;
  player: number;
  playerName: string;
  game: string;
  name: string;
  status: "playing" | "won" | "lost" | "ended";
  score: number;
  ticks: number;
  millis: number;
  playedAt: number;
  unranked: string;
  table: string;
  options: string;
  hasReplay: boolean;
}

export interface Overview {
  paused: Run[];
  bests: Record<string, number | undefined>;
  canRevive: boolean;
  notice: string;
}

export interface Table {
  key: string;
  title: string;
  entries: Run[];
}

export interface Me {
  host: string;
  player?: { id: number; name: string; isBanned: boolean; isShared: boolean };
}

export interface Account {
  isOpen: boolean;
  hasPersonalCode: boolean;
  wouldBeStranded: boolean;
  devices: { id: string; label: string; lastSeen: number; isThis: boolean; isShared: boolean }[];
}

/** A new game: the daily one, one like an earlier run, or else one with the player's options. */
export interface Wish {
  game: string;
  daily?: boolean;
  again?: Run;
}

/** Where a player's games are kept: on the host, or in this browser. */
export interface Library {
  overview(): Promise<Overview>;
  history(): Promise<Run[]>;
  tables(game: string): Promise<Table[]>;
  options(game: string): Promise<Record<string, string>>;
  choose(game: string, key: string, value: string): Promise<unknown>;
  /** Gives the new run's id. */
  start(wish: Wish): Promise<string>;
  rename(run: Run, name: string): Promise<unknown>;
  end(run: Run): Promise<unknown>;
  revive(): Promise<unknown>;
  erase(run: Run): Promise<unknown>;
  preview(run: Run): Promise<Int8Array>;
  replay(player: string, id: string): Promise<Run>;
  file(run: Run): Promise<Int8Array<ArrayBuffer>>;
}

/** Whatever is being played: it takes keys by the codes of Key.java, and a pointer in cells. */
export interface Controls {
  press(code: number, place: number): void;
  release(code: number, place: number): void;
  point(action: string, row: number, column: number): void;
}

/** One visit to an address. */
export interface Page {
  root: HTMLElement;
  /** Aborted when the player goes elsewhere. */
  signal: AbortSignal;
  show(title: string, content: unknown): void;
  /** Does something for the player, tells them if it fails, and loads the page's data anew. */
  change(work: () => Promise<unknown>): Promise<void>;
}
