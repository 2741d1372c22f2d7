// The built-in puzzles. In a chapter's file they have a blank line between, and each begins with its
// caption. docs/puzzles.md says how they are chosen and ordered.

import { type Level, sameName } from "../../model/levels/level.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import crates from "./crates.txt" with { type: "text" };
import extras from "./extras.txt" with { type: "text" };
import gates from "./gates.txt" with { type: "text" };
import portals from "./portals.txt" with { type: "text" };
import tails from "./tails.txt" with { type: "text" };
import together from "./together.txt" with { type: "text" };

/** A puzzle, and what is known of it before any search. */
export interface Puzzle {
  readonly level: Level;
  /** The moves of its shortest solution. */
  readonly par?: number;
  /** The one line that is shown with it. */
  readonly line?: string;
}

/** Some puzzles, in the order in which their ideas build on each other. */
export interface Chapter {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
  /** Whether the whole is complete without it. */
  readonly isOptional?: boolean;
}

const TEXTS = {
  Tails: tails,
  Gates: gates,
  Together: together,
  Crates: crates,
  Portals: portals,
  Extras: extras,
};

/** Every chapter, in order. */
export function chapters(): Chapter[] {
  return Object.entries(TEXTS).map(([title, text]) => ({
    title,
    isOptional: title === "Extras",
    puzzles: text.split("\n\n").map((one) => ({
      level: parseLevel(one, title).level,
      par: Number(/par=(\d+)/.exec(one)![1]),
      line: /^\/\/ (.*)/m.exec(one)?.[1],
    })),
  }));
}

/** The built-in puzzle of this name, if there is one. */
export function builtInPuzzle(name: string): Puzzle | undefined {
  return chapters().flatMap(({ puzzles }) => puzzles).find(({ level }) =>
    sameName(level.name, name)
  );
}
