// Names for parts of the server's messages, which messages.d.ts holds.

type Variant = string;
type Seat = NonNullable<Turn["turn"]>;
type Phase = Turn["phase"];
type Score = Bounds["lower"];
type Drawing = import("preact").ComponentChildren;
type Bots = Record<Variant, Record<Seat, Bot[]>>;

interface SavedGame extends GameView {
  game: string;
  revision: number;
  seats: Seat[];
  taken: Seat[];
  owner: boolean;
  invitation: string | null;
  inClass: boolean;
}

interface Solution extends Bounds {
  value: Score | null;
  split: string[] | null;
  explanation: string;
  scales: Record<Seat, Scale>;
  scale: Scale | null;
}
