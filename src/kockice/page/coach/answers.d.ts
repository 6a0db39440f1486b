/** The answers of the coach's routes, as far as the page reads them. */

import type { Column, Entry, Option, Rules } from "../shell/answers.js";

export type Setup = { game: string; rules: Record<string, string>; rule_file?: string };

/** Dice and sheets are written as on the command line: "13356" and "ones=3,pair=0,+100". */
export type Position = Setup & {
  dice: string;
  throw: number;
  all_five: boolean;
  sheet: string;
  rivals?: string[];
};

export type Drawn = {
  rules: Rules;
  sheets: { boxes: Record<string, number>; total: number; columns: Column[] }[];
  options: Option[];
  values: Record<string, number[]>;
  serves_later: boolean;
};

export type Weighed = {
  keep?: number[];
  box?: string;
  expected: number;
  loss: number;
  win?: number;
  grade: string;
  right: boolean;
  text: string;
  reasons?: string[];
};

export type Advice = {
  exact: boolean;
  win_exact?: boolean;
  notes: string[];
  moves: Weighed[];
  version?: number;
};

export type Odds = { version: number; exact: boolean; wins: number[] };

export type Puzzle = { day: string; position: Position; advice: Advice; lesson: string };

export type Decision = {
  turn: number;
  round: number;
  throw: number;
  dice: number[];
  all_five: boolean;
  sheet: string;
  played: Weighed;
  best: Weighed;
  to_win?: Weighed;
};

export type Part = "par" | "luck" | "skill" | "unjudged" | "unplayed";

export type Account = {
  name: string;
  total: number;
  parts: Record<Part, number>;
  rounded: Record<Part, number>;
  unjudged_turns: number;
  decisions: Decision[];
};

export type ReviewedTurn = {
  seat: number;
  round: number;
  known: "all" | "last-throw" | "points";
  throws: number[][];
  write: Entry | null;
  sheet: string;
  total: number;
  columns: Column[];
  luck: number;
  skill: number;
  unjudged: number;
};

export type Review = {
  exact: boolean;
  win_exact?: boolean;
  finished: boolean;
  winners: string[];
  big_general: number | null;
  verdict: string;
  notes: string[];
  setup: Setup;
  name: string;
  boxes: { id: string; name: string }[];
  labels: Record<Part | "total", string>;
  players: Account[];
  turns: ReviewedTurn[];
  graph: { expected: number[][]; wins: number[][] | null };
};
