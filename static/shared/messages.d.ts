// What the server sends. `make types` writes this file from its TypedDicts, so do not edit it.

/** A bot that `solves` plays the solver's moves. `searchable` lists the games in which it has a worst case. */
interface Bot {
  hearsOut: boolean;
  name: string;
  parameters: Parameter[];
  searchable: string[];
  solves: boolean;
  summary: string;
  title: string;
}

interface Bounds {
  lower: number | string;
  upper: number | string;
}

/** A split that has been played. `split` ends with the count of chips that are out and say 1. `futures` holds the
 * bins after each outcome, or null where it would leave no chip. */
interface Division {
  futures: (string[] | null)[];
  losses?: (string | null)[];
  ones: string[];
  split: string[];
}

interface GameView {
  opening: Opening;
  settings: Settings;
  steps: Step[];
}

/** Holds one of these. `chips` lists chips' numbers, and [first, last] ranges of them. */
interface Move {
  chips?: (string | string[])[];
  outcome?: number;
  prediction?: number | string;
  split?: string[];
}

interface Opening {
  phase: "outcome" | "over" | "prediction" | "split";
  position: Position;
  stopped?: boolean;
  turn: "carol" | "paul" | null;
}

/** A number that a person may set for a bot. `name` is its field, and `default` is in words. */
interface Parameter {
  default: string;
  label: string;
  name: string;
}

interface Ply {
  move: Move;
  reason: Reason | null;
}

/** `names` holds the edges of each bin's ranges of chips, for the bins that are drawn chip by chip. `halved` is the
 * split that Halve makes, and `loss` Binning's bound on the loss to come. */
interface Position {
  bins: string[];
  halved: string[];
  loss?: string;
  names: string[][];
  out: string;
  scales: Record<"carol" | "paul", Scale>;
  score: number | string;
  survivor?: Survivor;
}

/** A sentence with {named} gaps, and the numbers that fill them. */
interface Reason {
  numbers: Record<string, string>;
  text: string;
}

/** W_q, what `each` chip weighs now, and what it weighs next round if it `stays` or `moves`. */
interface Scale {
  each: string[];
  moves: string[];
  q: number;
  stays: string[];
  weight: string;
}

/** `game` names the variant. `bound` is what the papers promise from the start. */
interface Settings {
  beta: string | null;
  bins: string[];
  bots: Record<"carol" | "paul", Bot>;
  bound: number | string;
  carol: string | null;
  game: string;
  maximizer: "carol" | "paul";
  paul: string | null;
  seed: number;
}

/** What one ply adds to the board: a division, a prediction, or an outcome with the position that it leaves. After
 * a prediction, `costs` holds what each outcome would add to the score, and `costlier` the dearer legal one. */
interface Step {
  cost?: number | string;
  costlier?: number;
  costs?: (number | string)[];
  futures?: (string[] | null)[];
  losses?: (string | null)[];
  ones?: string[];
  outcome?: number;
  phase: "outcome" | "over" | "prediction" | "split";
  position?: Position;
  prediction?: number | string;
  reason?: Reason;
  split?: string[];
  stopped?: boolean;
  turn: "carol" | "paul" | null;
}

/** The last chip, and the bin that it ends in. */
interface Survivor {
  bin: number;
  chip: string;
}

/** What the game waits for. `stopped` says that the limit on rounds ended it. */
interface Turn {
  phase: "outcome" | "over" | "prediction" | "split";
  stopped?: boolean;
  turn: "carol" | "paul" | null;
}
