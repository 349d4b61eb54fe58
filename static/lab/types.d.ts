// What the server sends the lab.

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
