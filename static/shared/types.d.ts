// Names for parts of the server's messages, which messages.d.ts holds.

type Variant = string;
type Seat = NonNullable<Turn["turn"]>;
type Phase = Turn["phase"];
type Score = Bounds["lower"];
type Drawing = import("preact").ComponentChildren;
type Bots = Record<Variant, Record<Seat, Bot[]>>;
