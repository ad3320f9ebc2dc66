export type Colour = "red" | "green" | "blue" | "yellow";
export type Stage = "computer" | "chairs" | "safe" | "key" | "door" | "escaped";
export type Stance = "standing" | "crouching" | "hovering";
export type Act = "use" | "back" | "type" | "clear" | "dial" | "set" | "hint" | "remind";

export interface Told {
  event: "seen" | "click" | "found" | "success" | "failure" | "escaped";
  message: string;
}

export interface Offer {
  /** Nothing, when it is out of reach. */
  thing: number | null;
  label: string;
}

export interface Pose {
  x: number;
  z: number;
  yaw: number;
  pitch: number;
  stance: Stance;
  height: number;
}

export interface Signs {
  cubeCount: number;
  passcodeOrder: Colour[];
  typed: number[] | null;
  directions: number[] | null;
  numbers: number[] | null;
  safeOrder: Colour[];
  set: number[];
}

export interface View {
  stage: Stage;
  goal: string;
  seconds: number;
  hintsUsed: number;
  nextHintIsAnswer: boolean;
  jottings: [Colour, string][];
  closeUp: [picture: string, slide: number] | null;
  dial: number;
  signs: Signs;
}
