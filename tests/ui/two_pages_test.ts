// Two pages and a server do random things, and all that was acknowledged must be there at the end.
// The pages are the real stores and services, with no document; the server is a real process.
import { assert, assertEquals } from "@std/assert";
import { builtInLevels } from "../../levels/catalog.ts";
import { Random } from "../../model/base/random.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { continues } from "../../model/replays/continues.ts";
import { continueGame } from "../../ui/commands/resume.ts";
import { campaign } from "../../ui/modes/campaign.ts";
import { classic } from "../../ui/modes/classic.ts";
import { TabSocket } from "../../ui/remote/tab_socket.ts";
import { EditorStore } from "../../ui/screens/editor/editor_store.ts";
import { startKeeping } from "../../ui/services/keeping.ts";
import { hasProgress, isWorthKeeping } from "../../ui/state/game.ts";
import { createStores } from "../../ui/state/stores.ts";
import { readStoredGame } from "../../ui/state/unfinished_games.ts";
import { levelOf } from "../support/games.ts";
import { serve, sleep, tempDir } from "../support/processes.ts";

const ACTIONS_A_RUN = 150;

function storageArea() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}

/** The server, the browser's storage, and a note of all that the players have made. */
class World {
  dir = tempDir();
  localStorage = storageArea();
  serial = 0;
  /** Positions of games; finished matches; level texts that are saved; each draft's last text. */
  positions = [];
  finished = [];
  levelTexts = new Set();
  drafts = new Map();
  cleared = 0;
  settings = {};

  async start() {
    this.server ??= await serve([], { dir: this.dir, port: this.port ?? 0 });
    this.port = this.server.port;
  }

  async stop(signal) {
    await this.server?.stop(signal);
    this.server = undefined;
  }

  async get(path) {
    return (await this.server.call("GET", `/api/${path}`)).body;
  }
}

class Page {
  sessionStorage = storageArea();
  now = 0;

  constructor(world, random) {
    Object.assign(this, { world, random });
  }

  async load() {
    const { world, sessionStorage } = this;
    const html = await (await fetch(world.server.url)).text();
    const boot = JSON.parse(/data-boot="(.*?)"/.exec(html)[1].replaceAll("&quot;", '"'));
    const origin = world.server.url.slice(0, -1);
    const environment = {
      fetch: (path, init) => fetch(origin + path, init),
      pushes: new TabSocket(),
      localStorage: world.localStorage,
      sessionStorage,
    };
    this.life = new AbortController();
    this.stores = createStores({ ...boot, seed: this.random.below(1e6) }, classic, environment);
    this.editor = new EditorStore(this.stores);
    this.sync = await startKeeping(this.stores, this.life.signal);
    await this.editor.load();
  }

  /** A closed page sends nothing more, though what is on its way may arrive. */
  close() {
    this.life.abort();
    this.stores.connection.api.send = () => new Promise(() => {});
  }

  /** Plays some steps and pauses; or with no pilot, plays until the round ends. */
  play(steps, isPiloted) {
    const game = this.stores.current.main.value;
    const { session, match } = game;
    const { world } = this;
    if (session.phase === "over") return this.stores.current.playAgain();
    const pilot = new SimplePilot(match.game);
    const end = match.steps + steps;
    for (session.start(); session.isLive && match.steps < end;) {
      if (session.phase === "playing" && isPiloted) session.steer(pilot.next());
      for (const before = match.steps; session.isLive && match.steps === before;) {
        session.advance(this.now += 30);
      }
    }
    session.pause();
    while (session.phase === "between") session.advance(this.now += 500);
    world.cleared = Math.max(world.cleared, game.mode.levelsCleared?.(match, 0) ?? 0);
    if (match.status !== "playing") world.finished.push(game);
    else if (isWorthKeeping(game) && hasProgress(game)) world.positions.push(match.replay());
  }

  type() {
    const { draft } = this.editor;
    const { world } = this;
    draft.write(`9 9 name=${"abc"[this.random.below(3)]}\n# ${world.serial++}`);
    // Typing over a draft is no loss of it, nor of the one that it carries on.
    if (draft.file.replaces) this.typedOver(draft.file.replaces.id, this.carriedOn);
    world.drafts.set(draft.file.id, draft.text);
  }

  typedOver(id, text) {
    if (this.world.drafts.get(id) === text) this.world.drafts.delete(id);
  }

  async save() {
    const { draft } = this.editor;
    const { saved, cleanText } = draft.file.origin.value;
    const { world } = this;
    const seen = saved?.name === draft.level.name ? saved.revision : 0;
    const isForced = this.random.below(2) === 0;
    try {
      await this.editor.save(isForced ? undefined : seen);
    } catch (error) {
      return assert(error.status === 409 || !world.server, error.message);
    }
    if (!isForced && seen > 0) world.levelTexts.delete(cleanText);
    world.levelTexts.add(draft.text);
    world.drafts.delete(draft.file.id);
    this.typedOver(draft.file.replaces?.id, draft.text);
  }
}

const ACTIONS = {
  play: (page) => page.play(5 + page.random.below(60), true),
  playMore: (page) => page.play(40, true),
  die: (page) => page.play(100, false),
  newGame: ({ stores, world }) =>
    stores.current.start(classic, { levels: [levelOf(`9 ${9 + world.serial++}`)] }),
  newRun: ({ stores }) => stores.current.start(campaign, { levels: builtInLevels() }),
  continueOne({ stores, random }) {
    const games = stores.unfinished.list.value?.filter(({ document }) => document) ?? [];
    if (games.length > 0) continueGame(stores, games[random.below(games.length)]);
  },
  type: (page) => page.type(),
  newLevel: ({ editor }) => editor.open("9 9 name=a"),
  save: (page) => page.save(),
  delete: ({ stores, random }) => stores.levels.remove("abc"[random.below(3)]).catch(() => {}),
  async setting({ stores, world, random }) {
    const changes = random.below(2)
      ? { level: `${world.serial++}` }
      : { muted: random.below(2) === 0 };
    stores.settings.change(changes);
    Object.assign(world.settings, changes);
    // Changes are ordered by the millisecond.
    await sleep(2);
  },
  hear: (page) => page.sync(),
  async reload(page) {
    page.close();
    await page.world.start();
    await page.load();
    page.carriedOn = page.editor.draft.text;
  },
  stop: ({ world, random }) => world.stop(random.below(2) ? "SIGKILL" : "SIGTERM"),
  start: ({ world }) => world.start(),
  startAgain: ({ world }) => world.start(),
};

for (const seed of [1, 2, 3, 4]) {
  const name =
    `two pages and a server lose nothing in ${ACTIONS_A_RUN} random actions, seed ${seed}`;
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const random = new Random(seed);
    const world = new World();
    const pages = [0, 1].map(() => new Page(world, random));
    // The pages draw their games' seeds from here.
    crypto.getRandomValues = (array) => array.map(() => random.below(2 ** 32));
    try {
      await world.start();
      for (const page of pages) await page.load();
      const actions = Object.values(ACTIONS);
      for (let done = 0; done < ACTIONS_A_RUN; done++) {
        await actions[random.below(actions.length)](pages[random.below(2)]);
      }
      await world.start();
      for (const page of [...pages, ...pages]) await page.stores.connection.outbox.flush();
      for (const page of pages) page.close();
      await world.stop("SIGKILL");
      await world.start();
      await assertNothingLost(world);
    } finally {
      delete crypto.getRandomValues;
      await world.stop();
    }
  });
}

async function assertNothingLost(world) {
  const stored = (await world.get("games")).filter(({ document }) => document).map((game) =>
    readStoredGame(game).replay
  );
  const ends = [...stored, ...world.finished.map(({ match }) => match.replay())];
  assertEquals(
    world.positions.filter((position) => !ends.some((end) => continues(end, position))),
    [],
  );

  const scores = (await world.get("scores")).flatMap(({ rows }) => rows.map(({ score }) => score));
  assertEquals(
    world.finished.map(({ match }) => match.score).filter((score) =>
      score && !scores.includes(score)
    ),
    [],
  );

  const { saved, removed } = await world.get("saved-levels");
  const texts = [...saved, ...removed].map(({ text }) => text);
  assertEquals([...world.levelTexts].filter((text) => !texts.includes(text)), []);

  const drafts = (await world.get("drafts")).map(({ document }) => document.text);
  assertEquals([...world.drafts.values()].filter((text) => !drafts.includes(text)), []);

  assertEquals((await world.get("documents/progress"))?.cleared ?? 0, world.cleared);
  assertEquals(await world.get("documents/settings"), { version: 1, ...world.settings });
  assert(
    [world.positions.length, world.finished.length, world.levelTexts.size].every((amount) =>
      amount > 0
    ),
  );
}
