export type Level = "easy" | "medium" | "hard";
export type Side = "captain" | "jarnaby";
export type Phase = "placing" | "waiting" | "your-turn" | "their-turn" | "won" | "lost";

export interface Options {
  seed?: string;
  level?: string;
  size?: number | string;
  ships?: number[] | string;
}

export interface Rules {
  size: number;
  ships: number[];
}

export interface Settings {
  seed: string;
  level: Level;
  rules: Rules;
}

export interface Ship {
  at: string;
  heading: "across" | "down";
  length: number;
}

export interface Shot {
  at: string;
  hit: boolean;
  sank: number | null;
}

export interface Waters {
  ships: { name: string; sunk: boolean; place: Ship | null }[];
  shots: Shot[];
}

export interface View {
  rules: Rules;
  side: Side;
  phase: Phase;
  message: string;
  news: { by: Side; text: string }[];
  yours: Waters;
  theirs: Waters;
}
