// A room as the server sends it.

/** `seconds` is what was left on the timer when it was sent, and `tally` is null until the reveal. */
interface Poll {
  number: number;
  question: string;
  open: boolean;
  seconds: number | null;
  tally: number[] | null;
}

interface Majority extends GameView {
  kind: "majority";
  round: number;
  poll: Poll;
}
interface Heat {
  kind: "heat";
  id: string;
  settings: Settings;
  seat: Seat;
  poll?: null;
}

interface Experts {
  kind: "experts";
  poll: Poll | null;
  chips: number;
  lies: number;
  asked: number;
  mistakes: number;
  bound: number;
  best: number;
  broken: boolean;
  prediction: number | null;
  weights: string[] | null;
  last: (Poll & { prediction: number; truth: number }) | null;
}

interface Room {
  room: string;
  code: string;
  stage: number;
  activity: Majority | Heat | Experts | null;
}
interface Member {
  number: number;
  nickname: string;
  present: boolean;
}
interface You extends Member {
  revision: number;
  poll: number | null;
  vote: number | null;
  mistakes: number | null;
}
interface Finish {
  heat: string;
  game: string;
  member: number;
  score: number;
}

interface Wall extends Room {
  revision: number;
  locked: boolean;
  undoable: boolean;
  members: Member[];
  voted: number[];
  finishes: Finish[];
  wall: { game: string; member: number } | null;
  chips?: { member: number; mistakes: number; says: number | null }[];
}

/** One of the teacher's events. It resolves to whether the server took it. */
type Command = (name: string, fields?: object) => Promise<boolean>;
