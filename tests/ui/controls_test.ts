import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { opposite } from "../../model/base/geometry.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Runner } from "../../model/matches/runner.ts";
import { aimCamera, cameraFor } from "../../ui/draw/camera.ts";
import { DEFAULT_BINDINGS, parseBindings, rebind } from "../../ui/input/bindings.ts";
import { controlsDown, seatPads } from "../../ui/input/pad_controls.ts";
import { intentOfKey } from "../../ui/input/keyboard.ts";
import { TypedWord } from "../../ui/input/typed_word.ts";
import { ReplayPlayer } from "../../ui/play/replay_player.ts";
import { Session } from "../../ui/play/session.ts";
import { Sounds } from "../../ui/play/sounds.ts";
import { TurnQueue } from "../../ui/play/turn_queue.ts";
import { placeCard } from "../../ui/screens/game/card_placement.ts";
import { describeSurroundings } from "../../ui/services/surroundings.ts";
import { formatAddress, parseAddress } from "../../ui/state/address.ts";
import { parseSettings } from "../../ui/state/settings.ts";
import { campaignRun, finishedMatch, forAll, gameOf, matchOf } from "../support/games.ts";

/** A session with a person in every seat. */
function sessionOf(match) {
  return new Session(new Runner(match, match.game.snakes.map(() => new TurnQueue())), () => {});
}

/** A session on a tall, open board that has just made its first step north. */
function running() {
  const session = sessionOf(matchOf({ levels: [openLevel(41, 2001)] }));
  let now = 0;
  const wait = (ms, frame = 5) => {
    for (const end = now + ms; now + frame <= end;) session.advance(now += frame);
  };
  const headings = (steps) =>
    Array.from({ length: steps }, () => (wait(115), session.game.snakes[0].heading)).join("");
  session.steer("N");
  wait(5);
  return { session, wait, headings };
}

for (
  const [behaviour, keys, expected] of [
    ["makes a U-turn from two quick turns", "ES", "ESSS"],
    ["makes a sidestep from two quick turns", "EN", "ENNN"],
    ["ignores a reversal, of the heading or of a queued turn", "SEW", "EEEE"],
    ["queues at most three turns", "ENWS", "ENWW"],
    ["spends no place in the queue on the same key again", "NEEEN", "ENNN"],
  ]
) {
  Deno.test(`Session ${behaviour}`, () => {
    const { session, headings } = running();
    for (const key of keys) session.steer(key);
    assertEquals(headings(4), expected);
  });
}

Deno.test("Session never reverses the snake, whatever is pressed and when", async () => {
  await forAll([fc.array(fc.tuple(fc.constantFrom(..."NESW"), fc.nat(110)))], (presses) => {
    const { session, wait } = running();
    const [snake] = session.game.snakes;
    for (const [key, ms] of presses) {
      const { heading } = snake;
      session.steer(key);
      wait(ms);
      assert(snake.heading !== opposite(heading) && !snake.death);
    }
  });
});

Deno.test("Session makes as many steps at 30, 60 and 144 frames a second", () => {
  for (const rate of [30, 60, 144]) {
    const { session, wait } = running();
    wait(500 * 115 + 50, 1000 / rate);
    assertEquals(session.game.tick, 501);
  }
});

Deno.test("Session makes one step after a stalled frame, and a whole step passes before the next", () => {
  const { session, wait } = running();
  wait(3000, 3000);
  wait(110);
  assertEquals(session.game.tick, 2);
});

Deno.test("a replay at 16× is as fast at 10 frames a second as at 50", () => {
  const replay = finishedMatch(30).replay();
  assertEquals(...[100, 20].map((frame) => {
    const { session } = new ReplayPlayer(replay, () => {});
    session.rate = 16;
    session.start();
    for (let now = 0; now <= 1000; now += frame) session.advance(now);
    return session.match.steps;
  }));
});

Deno.test("Session ignores keys while paused, and counts back in", () => {
  const { session, wait, headings } = running();
  const counts = [];
  session.pause();
  session.steer("E");
  wait(5000);
  session.start();
  for (let beat = 0; beat < 3; beat++) {
    counts.push(session.count);
    wait(500);
  }
  assertEquals([counts, session.phase, session.game.tick], [[3, 2, 1], "playing", 1]);
  assertEquals(headings(2), "NN");
});

Deno.test("intentOfKey goes by physical key, and leaves shortcuts and Tab alone", () => {
  const meaning = (event) => {
    const intent = intentOfKey(event, DEFAULT_BINDINGS);
    return intent?.direction ?? intent?.type;
  };
  assertEquals(
    [
      { code: "KeyW", key: "z" },
      { code: "KeyA", key: "q" },
      { code: "KeyS", key: "o" },
      { code: "KeyZ", key: "w" },
      { code: "Semicolon", key: "m" },
      { code: "KeyW", key: "w", ctrlKey: true },
      { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
      { code: "Tab", key: "Tab" },
    ].map(meaning),
    ["N", "W", "S", undefined, "mute", undefined, undefined, undefined],
  );
});

Deno.test("rebind swaps a key that is in use, and stored bindings come back the same", () => {
  const keys = rebind(rebind(DEFAULT_BINDINGS, "1N", "KeyP"), "2E", "KeyQ");
  assertEquals([keys["1N"], keys.pause, parseBindings(keys)], ["KeyP", "ArrowUp", keys]);
});

Deno.test("parseSettings gives usable settings for anything stored", async () => {
  const keys = fc.constantFrom("theme", "speed", "keys", "level", "toString");
  await forAll(
    [fc.oneof(fc.jsonValue(), fc.dictionary(keys, fc.dictionary(keys, fc.jsonValue())))],
    (stored) => {
      const { theme, speed, keys } = parseSettings(stored);
      assertEquals([theme, speed, keys], ["system", "normal", DEFAULT_BINDINGS]);
    },
  );
});

Deno.test("controlsDown reads the pad's buttons, and a stick that does not flutter", () => {
  const buttons = [{ pressed: true }, { pressed: false }];
  assertEquals(controlsDown({ buttons, axes: [0.1, -0.9] }, []), ["confirm", "N"]);
  assertEquals([[], ["E"]].map((before) => controlsDown({ buttons: [], axes: [0.5, 0] }, before)), [
    [],
    ["E"],
  ]);
});

Deno.test("aimCamera shows the whole board until cells would be under 8 px, then follows", () => {
  const canvas = { width: 810, height: 410 };
  const aim = (width, focus) => aimCamera({ width, height: 10 }, canvas, 1, focus);
  assertEquals(aim(100, [0, 0]), { cell: 8, left: 5, top: 165, rim: 5, follows: false });
  assertEquals(aim(101, [50, 5]), { cell: 18, left: 405 - 900, top: 115, rim: 5, follows: true });
});

Deno.test("describeSurroundings names the apple and the nearest obstacle", () => {
  assertEquals(
    describeSurroundings(gameOf("f... .... ..NX")),
    "Apple 2 west, 2 north. Edge 3 north. Wall 1 east.",
  );
});

Deno.test("ReplayPlayer winds both ways to the same positions, through every round", () => {
  for (const match of [finishedMatch(3), campaignRun(1)]) {
    const player = new ReplayPlayer(match.replay(), () => {});
    player.seek(12);
    const middle = String(player.session.game);
    player.toggle();
    for (let now = 0; player.isPlaying; now += 16) player.session.advance(now);
    const { game, match: { score } } = player.session;
    assertEquals([String(game), score], [String(match.game), match.score]);
    player.seek(12);
    assertEquals(String(player.session.game), middle);
  }
});

Deno.test("Session starts the next Versus round by itself, unless it was paused in between", () => {
  for (const [pauses, phase] of [[false, "countdown"], [true, "ready"]]) {
    const session = sessionOf(matchOf({ mode: "versus", seats: 2 }));
    let now = 0;
    for (session.start(); session.phase !== "between";) session.advance(now += 16);
    if (pauses) session.pause();
    while (session.phase === "between") session.advance(now += 16);
    assertEquals(session.phase, phase);
  }
});

Deno.test("Session plays only the last key of a Versus countdown", () => {
  const session = sessionOf(
    matchOf({ mode: "versus", seats: 2, seed: 0, levels: [openLevel(40, 40)] }),
  );
  for (const key of "ESWNE") session.steer(key);
  for (let now = 0; session.game.tick < 4; now += 16) session.advance(now);
  assertEquals(session.match.replay().turns[0], [{ step: 0, direction: "E" }]);
});

Deno.test("describeSurroundings ends for a dead snake on an empty row that wraps", () => {
  const game = gameOf(".X... .N... .^.N. ...^.", {}, { wrap: true });
  game.step();
  game.step();
  assertEquals(describeSurroundings(game), "Wall 1 north.");
});

Deno.test("seatPads leaves each pad its player when another is unplugged", () => {
  const unplugged = seatPads(seatPads([], [0, 1]), [1]);
  assertEquals([unplugged, seatPads(unplugged, [1, 2])], [[undefined, 1], [2, 1]]);
});

Deno.test("parseAddress reads what formatAddress writes, and makes the game of anything else", () => {
  const [a, b] = ["a".repeat(24), "b".repeat(24)];
  for (
    const hash of [
      "",
      "#editor",
      "#menu",
      "#editor/open-level",
      `#scores/${a}`,
      `#replay/${a}/${b}/scores/${b}`,
    ]
  ) {
    assertEquals(formatAddress(parseAddress(hash)), hash);
  }
  for (const hash of ["#", "#nonsense/1", "#open-level"]) {
    assertEquals(formatAddress(parseAddress(hash)), "");
  }
});

Deno.test("placeCard keeps clear of every head and apple", async () => {
  await forAll([fc.nat(), fc.integer({ min: 1, max: 3 })], (seed, seats) => {
    const { game } = matchOf({ mode: seats > 1 ? "versus" : "classic", seats, seed });
    const view = { game, glide: 1 };
    const board = { width: 810, height: 610 };
    const [x, y] = placeCard(view, board, { width: 200, height: 90 });
    const { cell, left, top } = cameraFor(view, board, 1);
    for (
      const spot of [
        ...game.foods.map((food) => food.cell),
        ...game.snakes.map(({ head }) => head),
      ]
    ) {
      const [spotX, spotY] = game.board.pointOf(spot).map((side, axis) =>
        side * cell + [left, top][axis]
      );
      assert(spotX + cell <= x || spotX >= x + 200 || spotY + cell <= y || spotY >= y + 90);
    }
  });
});

Deno.test("controlsDown reads a pad with no standard mapping by its axes, and not by buttons 12 to 15", () => {
  const pressed = (index) => Array.from({ length: 16 }, (_, i) => ({ pressed: i === index }));
  const down = (button, axes = []) =>
    controlsDown({ mapping: "", buttons: pressed(button), axes }, []).join();
  const hat = (value) => down(-1, [...Array(9).fill(0), value]);
  assertEquals([down(0), down(7), down(12), down(-1, [0, 0, -1, 0, 0, -1, 1, 0])], [
    "confirm",
    "pause",
    "",
    "E",
  ]);
  assertEquals([-1, -3 / 7, 1 / 7, 5 / 7, 9 / 7, 0].map(hat), ["N", "E", "S", "W", "", ""]);
});

Deno.test("Sounds resumes audio that Safari has interrupted", () => {
  globalThis.AudioContext = class {
    state = "interrupted";
    resume = () => Promise.resolve(this.state = "running");
  };
  assertEquals(new Sounds().resume().state, "running");
  delete globalThis.AudioContext;
});

Deno.test("TypedWord keeps a name whole, and knows when it can't be the game's keys", () => {
  // "<" is Backspace. R, B and U take the question away.
  const heard = (keys, gap = 150) => {
    const word = new TypedWord();
    let isAsked = true;
    for (const [at, sign] of [...keys].entries()) {
      const key = sign === "<" ? "Backspace" : sign;
      const code = `Key${key.toUpperCase()}`;
      const press = { key, code, shiftKey: sign !== sign.toLowerCase(), timeStamp: at * gap };
      word.take(press, DEFAULT_BINDINGS, isAsked);
      if (/[rbu]/.test(sign)) isAsked = false;
    }
    return word;
  };
  for (
    const name of [
      ..."daniel paul tom rob ben rachel barry warren bruno mr.t".split(" "),
      "sam lee",
    ]
  ) {
    assertEquals([heard(name).text, heard(name).isBeyondGame], [name, true]);
  }
  for (const name of "dad anna sara brad barb abu russ uma".split(" ")) {
    assertEquals([heard(name).text, heard(name).mayBeName], [name, true]);
  }
  for (const keys of "r rr wdrr b urb rwap rwam rwn rWds rdwasd mm".split(" ")) {
    assertEquals(heard(keys).isBeyondGame, false, keys);
  }
  assertEquals(["rrr", "wd", "rdw"].filter((keys) => heard(keys).mayBeName), []);
  assertEquals([heard("wt", 5000), heard("ru<ob")].map(({ text }) => text), [
    "t",
    "rob",
  ]);
});
