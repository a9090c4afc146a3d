// What engine.js exports. EngineModule.java and PageRun.java say what each part does.

export interface Status {
  game: string;
  ticks: number;
  tickMillis: number;
  millis: number;
  score: number;
  status: "playing" | "won" | "lost";
  remark: string;
  unranked: string;
}

export interface PageRun {
  useTouch(touch: boolean): void;
  press(code: number, place: number): void;
  release(code: number, place: number): void;
  point(action: string, row: number, column: number): void;
  letGo(): void;
  actions(): string;
  step(): boolean;
  frame(): Int8Array;
  preview(): Int8Array;
  status(): Status;
  unrank(reason: "OFFLINE"): void;
  hashAt(tick: number): string;
  batch(from: number, resting: boolean): { to: number; bytes: Int8Array<ArrayBuffer> };
  cut(from: number, to: number): Int8Array<ArrayBuffer>;
  apply(batch: Int8Array): void;
  file(): Int8Array<ArrayBuffer>;
  seek(tick: number): number;
  roll(aloud: boolean): number;
  endReview(): void;
  playOn(reason: "REWOUND" | "TAKEN_OVER"): void;
}

export function start(
  game: string,
  dice: string,
  options: Record<string, string>,
  titleScreen: boolean,
): { run: PageRun; table: string; options: string };

export function open(file: Int8Array, trusted: boolean): PageRun;
