import { assertEquals } from "@std/assert";
import { parseLevel, parseReplay } from "../../model/mod.ts";
import { lastChance } from "../../model/players/pilots/last_chance.ts";
import { matchOf } from "../support/games.ts";

Deno.test("the last chance before a dead end is at its mouth", () => {
  const { level } = parseLevel("8 5 start=0,2,E\n4 1 7 1\n4 3 7 3\n", "level");
  const match = matchOf({
    levels: [level],
    variant: { length: 3 },
  });
  while (!match.roundOver) match.step(["E"]);
  assertEquals([match.steps, lastChance(match.replay(), 0)], [8, 3]);
});

Deno.test("a way out is found that needs nearly all of a large pocket", () => {
  const replay = parseReplay(
    JSON.stringify({
      "format": "snake-replay",
      "version": 1,
      "rules": 4,
      "mode": "duel",
      "speed": "normal",
      "seed": 5,
      "levels": ["17 15 name=17x15\n"],
      "steps": 173,
      "turns": [
        "W2N4E4S13W10N7W4N4E1NE1S4E1S7EN1E3SW2SE3SW11N4EN5E10SW2S3ES2WN1WN4WSWNWS6WN6WN",
        "8ES2W2SE1S7E6N6W1N2E2S1EN4W4S3E1S3E2S1EN3W1NE2N1E2S5WN1W1SES2ENES3WN1W1N2WN2WNWS1ES2ES1W1SWNWN1WN2WS3ES1ESE2NE1N",
      ],
    }),
    "replay",
  );
  assertEquals([replay.steps, lastChance(replay, 1)], [173, 156]);
});
