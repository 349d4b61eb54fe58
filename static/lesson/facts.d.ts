// What the server works out for the lesson's steps.

/** `bound` is BW's m, `value` the solver's, and `scales` is indexed by q. */
export interface Example {
  bins: string[];
  position: Position;
  bound: number;
  scales: Scale[];
  value: number;
}

/** The chips that outlast each future. */
export interface Cover {
  q: number;
  cells: number[][];
  weight: string;
  bare: number;
  shared: number;
}

export interface Branch {
  position: Position;
  chips: number[];
  division: Division | null;
}
export interface Lines extends Example {
  nodes: Record<string, Branch>;
  lines: number;
  shortest: number;
  unfinished: number;
}

export interface Balances extends Example {
  rounds: { bins: string[]; split: string[]; q: number; sides: string[] }[][];
  forced: number;
}

export interface Residues {
  residues: { modulus: string; residue: string; most: string; half: string; need: string; q: number }[];
  bounds: { bw: number; ebw: number; wm: number; beta: number; low: number };
}

export interface Attacks extends Example, Residues {
  games: (GameView & { score: number })[];
}

export interface Pouring {
  bins: string[];
  masses: string[][];
  totals: string[];
  next: string;
  base: string;
  loss: string;
  bound: number;
}

export interface Proofs extends Residues {
  bins: string[];
  over: Scale;
  forced: number | null;
  positions: number | null;
}
