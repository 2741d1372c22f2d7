import { type Direction, DIRECTIONS } from "../../model/base/geometry.ts";

/** What a key can be bound to: a direction for one of four players, or a switch. */
export type Action = `${1 | 2 | 3 | 4}${Direction}` | "pause" | "mute";

/** The physical key (`KeyboardEvent.code`) of each action. */
export type Bindings = Readonly<Record<Action, string>>;

/** Each player's keys, clockwise from north. A lone player has the first two sets. */
const KEY_SETS = [
  ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
  ["KeyW", "KeyD", "KeyS", "KeyA"],
  ["KeyI", "KeyL", "KeyK", "KeyJ"],
  ["KeyT", "KeyH", "KeyG", "KeyF"],
];

/** The keys before any has been changed. */
export const DEFAULT_BINDINGS = Object.fromEntries([
  ...KEY_SETS.flatMap((codes, set) => codes.map((code, i) => [`${set + 1}${DIRECTIONS[i]}`, code])),
  ["pause", "KeyP"],
  ["mute", "KeyM"],
]) as Bindings;

const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[];

/** Stored bindings, with the default for each one that is missing or wrong. */
export function parseBindings(stored: unknown): Bindings {
  const given: Record<string, unknown> = { ...stored as object };
  return ACTIONS.reduce((bindings, action) => {
    const code = given[action];
    return typeof code === "string" && code ? rebind(bindings, action, code) : bindings;
  }, DEFAULT_BINDINGS);
}

/** The action that a physical key is bound to. */
export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action] === code);
}

/** Binds a key. An action that had it gets the old key in exchange, so none is left without. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  return { ...bindings, [actionOf(bindings, code) ?? action]: bindings[action], [action]: code };
}

/** A physical key's short name, as on a US keyboard. */
export function keyName(code: string): string {
  const arrow = KEY_SETS[0].indexOf(code);
  return arrow >= 0 ? "↑→↓←"[arrow] : code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/** The names of a player's keys, from 0, in the order up, left, down, right. */
export function steeringKeys(bindings: Bindings, player: number): string[] {
  return [..."NWSE"].map((way) => keyName(bindings[`${player + 1}${way}` as Action]));
}
