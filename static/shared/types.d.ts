// What the server sends. Counts and weights are decimal strings, and exact fractions look like "59/16".

type Variant = "prediction" | "ulam" | "randomized";
type Seat = "paul" | "carol";
type Phase = "split" | "prediction" | "outcome" | "over";
type Score = number | string;
type Drawing = import("preact").ComponentChildren;
type Move = { split?: string[]; chips?: unknown[]; prediction?: Score; outcome?: number };

interface Reason {
  text: string;
  numbers: Record<string, string>;
}
interface Ply {
  move: Move;
  reason: Reason;
}
interface Bot {
  name: string;
  title: string;
  summary: string;
  hearsOut: boolean;
}
type Bots = Record<Variant, Record<Seat, Bot[]>>;

interface Settings {
  game: Variant;
  bins: string[];
  beta: string | null;
  /** The weight bound of the start or, in `randomized`, Binning's. */
  bound: Score;
  bots: Partial<Record<Seat, Bot>>;
}

/** W_q, what `each` chip weighs now, and what it weighs next round if it `stays` or `moves`. */
interface Scale {
  q: number;
  weight: string;
  each: string[];
  stays: string[];
  moves: string[];
}

/** `names` holds the edges of each bin's ranges of chips, for the bins that are drawn chip by chip. */
interface Position {
  bins: string[];
  out: string;
  names: string[][];
  score: Score;
  scales: Record<Seat, Scale>;
  loss?: string;
}

/** A split that has been played. `split` ends with the count of chips that are out and say 1. */
interface Division {
  split: string[];
  ones: string[];
  futures: (string[] | null)[];
  losses?: (string | null)[];
}

interface Step extends Partial<Division> {
  phase: Phase;
  turn: Seat | null;
  reason?: Reason;
  prediction?: Score;
  outcome?: number;
  cost?: Score;
  position?: Position;
}

interface GameView {
  settings: Settings;
  opening: Step & { position: Position };
  steps: Step[];
}

interface SavedGame extends GameView {
  game: string;
  revision: number;
  seats: Seat[];
  taken: Seat[];
  owner: boolean;
  invitation: string | null;
  inClass: boolean;
}

interface Bounds {
  lower: Score;
  upper: Score;
}

interface Solution extends Bounds {
  value: Score | null;
  split: string[] | null;
  explanation: string;
  scales: Record<Seat, Scale>;
  scale: Scale | null;
}
