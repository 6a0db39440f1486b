/** The server's answers, as far as the page reads them. */

export type Games = { games: Game[]; levels: Level[]; faults: string[] };
export type Game = { id: string; name: string; about: string; rounds: number };
export type Level = { id: string; name: string };

export type Score = { points: number; extra: number };
export type Entry = Score & { box: string };
export type Option = Entry & { why: string; served: string | null };
export type Move = { keep: number[] } | { box: string };
export type Correction = { seat: number; was: Entry; now: Entry };

export type Column = {
  upper: number;
  bonus: number;
  extra: number;
  total: number;
  missing: number;
  reachable: boolean;
  ahead: number;
};

export type Player = {
  name: string;
  boxes: Record<string, number>;
  total: number;
  rank: number;
  open: boolean;
  bot: string | null;
  away: boolean;
  served: string[];
  last: (Entry & { dice: number[]; served: boolean }) | null;
  columns: Column[];
};

export type Turn = {
  seat: number;
  throw: number;
  dice: number[];
  kept: number[];
  served: boolean;
  can_throw: boolean;
  joker: string | null;
};

export type Fairness = {
  commitment: string;
  salts: { turn: number; salt: string }[];
  seed: string | null;
  turns: { throws: number[][]; keeps: number[][] }[];
};

export type Table = {
  id: string;
  version: number;
  game: string;
  begun: boolean;
  finished: boolean;
  winners: string[];
  dice: "virtual" | "real";
  hints: boolean;
  tutor: number | null;
  round: number;
  rounds: number;
  big_general: number | null;
  rematch: string | null;
  undo: number | null;
  created: number;
  players: Player[];
  turn: Turn;
  options: Option[];
  values: Record<string, Score[]>;
  last: { kind: string; seat: number | null };
  corrections: Correction[];
  fairness: Fairness | null;
};

export type Box = {
  id: string;
  name: string;
  face: number | null;
  served_name: string | null;
  places: string[];
};

export type Section = { heading: string; paragraphs: string[] };
export type Amount = { rule: string; label: string; agreed: number; low: number; high: number };

export type Rules = {
  id: string;
  name: string;
  rounds: number;
  columns: number;
  shared_sheet: boolean;
  throws: number;
  bonus: { at: number; points: number } | null;
  extra: number | null;
  big_general: boolean;
  serving: boolean;
  house_rules: Record<string, string>;
  boxes: Box[];
  agreed: string[];
  rulebook: {
    title: string;
    about: string;
    agreed: string[];
    playing: Section;
    headings: string[];
    boxes: {
      name: string;
      dice: string;
      points: string;
      example: number[];
      example_points: number;
    }[];
    sections: Section[];
  };
  choices: {
    choices: {
      rule: string;
      question: string;
      agreed: string;
      answers: { value: string; label: string; example: string }[];
    }[];
    columns: Amount;
    box_values: Amount[];
  };
};
