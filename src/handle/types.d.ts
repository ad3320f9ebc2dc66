/** 1 WA, 2 NT, 3 SA, 4 QLD, 5 NSW, 6 ACT, 7 VIC, 8 TAS. */
export type State = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
/** A state's number, abbreviation or name, in any letter case. */
export type StateLike = number | string;
export type Action = "fly" | "call";
export type Preset = "classic" | "careful" | "deadline";
export type Phase = "playing" | "won" | "caught" | "deported" | "out-of-time" | "quit";
export type TurnEvent =
  "started" | "not-connected" | "flew" | "startled-dogs" | "met-jarnaby" | "good-call" | "wrong-call" | "quit";

export interface Rules {
  /** 1 to 5. */
  callsToWin: number;
  /** 1 to 5. */
  callsToLose: number;
  /** 1 to 3. */
  dazeMoves: number;
  /** 1 to 40, or null for none. */
  moveLimit: number | null;
  /** Two-way routes that join all eight states. */
  routes: [State, State][];
}

export interface Names {
  /** 1 to 24 characters each. */
  dogs: [string, string];
  /** 1 to 24 characters. */
  villain: string;
}

export interface Options {
  /** Up to 64 characters, or a whole number. Random if left out. */
  seed?: string | number | bigint;
  preset?: Preset;
  /** Changes to the preset. Routes may also be text such as "1-2,1-3". */
  rules?: Partial<Omit<Rules, "routes">> & { routes?: readonly (readonly StateLike[])[] | string };
  /** A fixed deal for the first hunt, which may also be text such as "1,5,6". */
  start?: { player: StateLike; dogs: StateLike; jarnaby: StateLike } | string | null;
  names?: Partial<Names>;
  coach?: "always" | "after";
  /** Logs each step, hidden positions included, to the console. */
  trace?: boolean;
}

export interface Settings {
  seed: string;
  preset: Preset;
  rules: Rules;
  start: { player: State; dogs: State; jarnaby: State } | null;
  names: Names;
  coach: "always" | "after";
  trace: boolean;
}

export interface Move {
  action: Action;
  state: State;
}

export interface Senses {
  location: State;
  connections: State[];
  goodCalls: number;
  wrongCalls: number;
  /** The dogs are in a connected state. */
  barking: boolean;
  /** Jarnaby is in a connected state. */
  music: boolean;
}

/** While playing dazed, every sense is null. Testing `location` tells which it is. */
export type Status = {
  phase: Phase;
  moves: number;
  dazed: boolean;
  /** The flights that it will take to clear your head. */
  dazeLeft: number;
} & (Senses | Record<keyof Senses, null>);

export interface Turn {
  /** Null when the hunt starts or is quit. */
  move: Move | null;
  event: TurnEvent;
  message: string;
  status: Status;
  /** The last 20 states flown into, oldest first. */
  history: State[];
  /** Null until the hunt is over. */
  reveal: { dogs: State; jarnaby: State } | null;
  /** Only on a `started` turn. */
  rules?: Rules;
}

export interface Note {
  state: State;
  barking: boolean;
  music: boolean;
  /** The dogs have run since, so `barking` is out of date. */
  dogsRan: boolean;
  /** Jarnaby has left since, so `music` is out of date. */
  jarnabyRan: boolean;
}

export type Progress = "working" | "ready" | "too-large";
export type Grade = "best" | "slow" | "risky";

/** Chances, from 0 to 1. */
export interface Odds {
  state: State;
  dogs: number;
  jarnaby: number;
}

export interface BestPlay {
  win: number;
  expectedMoves: number;
  positions: number;
}

/** How the hunt goes if best play follows this move. */
export interface Advice extends Move {
  win: number;
  /** This move included. */
  expectedMoves: number;
}

export interface Hint extends Move {
  reason: string;
}

/** One move, beside what was known and what was true just before it. */
export interface ReviewStep {
  move: Move;
  location: State;
  /** Null, like the grade, where the position was hopeless. */
  best: Move | null;
  grade: Grade | null;
  winLost: number;
  movesLost: number;
  odds: Odds[];
  truth: { dogs: State; jarnaby: State };
}

export interface Review {
  /** From 0 to 100. */
  accuracy: number;
  assisted: boolean;
  /** The moves that the coach takes on the same seed. */
  par: number;
  parWon: boolean;
  steps: ReviewStep[];
}
