import { type Level, sameName } from "../model/levels/level.ts";
import { builtInLevel } from "./catalog.ts";
import { plainBoards } from "./plain_boards.ts";
import { portalLevels } from "./portal_levels.ts";

let others: readonly Level[] | undefined;

/**
 * The level that a name means, given any that the player has saved under it. That comes before all
 * but the catalog's, because it may have been saved before a built-in level had the name.
 */
export function levelNamed(name: string, saved?: Level): Level | undefined {
  return builtInLevel(name) ?? saved ??
    otherLevels().find((one) => sameName(one.name, name));
}

/** The game's own levels that are not in the catalog. */
export function otherLevels(): readonly Level[] {
  return others ??= [...portalLevels(), ...[false, true].flatMap(plainBoards)];
}

/** The width and height that a name such as `30x20` stands for. */
export function sizeNamed(name: string): [width: number, height: number] | undefined {
  const size = /^(-?\d+)[x×](-?\d+)$/i.exec(name);
  return size ? [Number(size[1]), Number(size[2])] : undefined;
}

/** The NAME in `levels/NAME.txt`. */
export function stemOfLevelPath(name: string): string | undefined {
  return /^(?:\.[/\\])?levels[/\\]([^/\\]+)\.txt$/.exec(name)?.[1];
}

/** What a name would mean on the command line in place of a saved level, if anything. */
export function otherMeaningOf(name: string): string | undefined {
  if (sizeNamed(name)) return "a board size";
  if (builtInLevel(stemOfLevelPath(name) ?? name)) return "a built-in level";
  return undefined;
}
