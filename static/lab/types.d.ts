// What the server sends the lab.

/** The exact value lies from `lower` to `upper`. */
interface BoundsPoint {
  chips: string;
  lies: number;
  bw: number;
  ebw: number;
  wm: number;
  low: number;
  binning: string;
  lower: number;
  upper: number;
  improved: boolean;
  inexact: boolean;
}
interface BoundsChart {
  scale: "log" | "linear" | "lies";
  every: boolean;
  origin: string;
  xs: number[];
  points: BoundsPoint[];
}

interface Bout {
  refusal?: string;
  score: Score;
  finished: boolean;
  proved: boolean;
  moves: Move[];
}

interface NoisyExample {
  x: number | number[];
  label: number;
  flipped: boolean;
}
interface NoisyRun {
  predictions: number[];
  so_far: number[];
  bound: number;
}
/** A copy of the learner, which was made in `round` and took that example for noise, or learned from it. */
interface CopyNode {
  parent: number | null;
  branch: "noise" | "mistake" | null;
  round: number;
  state: string;
  right: boolean;
}
interface ConvertedRun extends NoisyRun {
  nodes: CopyNode[];
  trees: { hidden: number; dropped: number[]; copies: { node: number; share: number }[] }[];
}
interface NoiseDemo {
  learner: "thresholds" | "disjunctions";
  rule: string;
  r: number;
  k: number;
  examples: NoisyExample[];
  suggestion: number;
  bare: NoisyRun & { states: string[] };
  c_bin: ConvertedRun;
  c_exp: ConvertedRun;
}

type TableAlgorithm = "bw" | "bw-prime" | "ebw" | "wm" | "binning";
interface TableColumn {
  number: number;
  name: string;
  role: "expert" | "outcome" | "unused";
  reason: string | null;
}
interface TableRun {
  algorithm: TableAlgorithm;
  title: string;
  mistakes: number;
  bound: number | null;
}
/** Some rounds after the first `start`. A conservative algorithm has `counted` its own mistakes for each expert. */
interface TableWindow {
  start: number;
  experts: string[];
  expert_mistakes: number[];
  labels: string[];
  advice: string[];
  outcomes: number[];
  runs: Record<string, { mistakes: number; predictions: number[]; counted?: number[] }>;
}
interface TableComparison {
  rounds: number;
  outcome: string;
  expert_count: number;
  columns: TableColumn[];
  lies: number;
  broken_at: number | null;
  best_expert: string;
  best_expert_mistakes: number;
  notes: string[];
  runs: TableRun[];
  chart: { rounds: number[]; best_expert: number[]; mistakes: Record<string, number[]> };
  window: TableWindow;
}
