// A golden game is a replay with a hash of every state that it passes through. This file takes the
// model's folder, so that one method serves to record from a release and to check any later code.
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { join } from "@std/path";
import rules1 from "../fixtures/rules-1/golden.json" with { type: "json" };
import rules2 from "../fixtures/rules-2/golden.json" with { type: "json" };
import rules3 from "../fixtures/rules-3/golden.json" with { type: "json" };
import rules4 from "../fixtures/rules-4/golden.json" with { type: "json" };

import rules5 from "../fixtures/rules-5/golden.json" with { type: "json" };

export const GOLDEN_GAMES = [...rules1, ...rules2, ...rules3, ...rules4, ...rules5];

/** Loads the model in a folder, and returns what plays a replay's JSON and sums it up. */
export async function tracerFor(modelFolder) {
  const load = (file) => import(pathToFileURL(join(modelFolder, file)).href);
  const [{ Playback }, { replayFromJson }, { tableOf }] = await Promise.all(
    ["replays/playback.ts", "replays/reader.ts", "scores/table_id.ts"].map(load),
  );
  return async (json) => {
    const playback = new Playback(replayFromJson(json, "golden"));
    const { match } = playback;
    const hashes = [hashOf(match, [])];
    while (!playback.done) hashes.push(hashOf(match, playback.step()));
    const table = (await tableOf(match.setup))?.id ?? null;
    return { status: match.status, score: match.score, table, hashes: hashes.join(" ") };
  };
}

function hashOf({ game, status, score, rounds, rulesVersion }, events) {
  const state = [
    [status, score, rounds.length, game.tick, game.status],
    game.snakes.map((snake) => [
      snake.cells(),
      [snake.heading, snake.owed, snake.score, snake.apples, snake.death?.cause],
    ]),
    game.foods.map(({ cell, placedAt, expiresAt }) => [cell, placedAt, expiresAt]),
    events.map(({ type, seat, cell, points, cause }) => [type, seat, cell, points, cause]),
  ];
  if (rulesVersion > 3) {
    state.push([
      game.snakes.map(({ fedAt }) => fedAt),
      game.pieces.map(({ kind, cell, data }) => [kind.name, cell, data]),
    ]);
  }
  if (rulesVersion > 1) {
    state.push([
      game.pace,
      game.pieces.filter(({ kind }) => kind.name === "wall").map(({ cell }) => cell),
      game.pieces.filter(({ kind }) => ["gold", "scissors"].includes(kind.name))
        .map(({ kind, cell, expiresAt }) => [kind.name, cell, expiresAt]),
    ]);
  }
  return createHash("sha256").update(JSON.stringify(state)).digest("base64").slice(0, 4);
}
