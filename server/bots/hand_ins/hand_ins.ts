// Makes a command of a student's source file or folder.
import { basename, dirname, extname, join } from "@std/path";
import type { Direction } from "../../../model/base/geometry.ts";
import { InputError } from "../../../model/base/input_error.ts";
import { openLevel } from "../../../model/levels/level.ts";
import { Match } from "../../../model/matches/match.ts";
import { computer } from "../../../model/players/computers.ts";
import { fileProblem } from "../../system/files.ts";
import { failureOf } from "../../system/programs.ts";
import type { Fault, Timeouts } from "../bot.ts";
import { endedCleanly } from "../bot_process.ts";
import type { BotSpec } from "../bot_spec.ts";
import { CommandBot } from "../command_bot.ts";
import { endProcesses } from "../end_processes.ts";
import { type Candidate, javaCandidates, MAX_CANDIDATES, NO_MAIN } from "./java.ts";
import { filesIn, sourcesOf, withoutCopies } from "./sources.ts";

/**
 * Runs a file, and looks for modules in the folders named after it last: so a classmate's random.py is not
 * taken for Python's. A folder named before it is looked in first.
 */
const RUN_WITH_FOLDERS =
  "import sys; sys.path = [p for p in sys.path if p]; import runpy; _, first, file, *last = sys.argv; " +
  "sys.path = [p for p in [first] if p] + sys.path + last; sys.argv = [file]; runpy.run_path(file, run_name='__main__')";

/** Programs that make the same moves for so many steps are taken to be one bot. */
const TRIAL_STEPS = 200;

/** The moves that a program made in a trial, up to any fault. */
interface Trial {
  readonly moves: string;
  readonly fault: Fault | undefined;
}

/** To do nothing is to have no main method, or to end with no error. */
export interface Reaction {
  readonly kind: "moves" | "runs on" | "fails" | "does nothing";
  /** Why it fails. */
  readonly error?: string;
}

/** What makes bots of hand-ins. It remembers which Python works, and holds what it has compiled until it is closed. */
export class HandIns {
  readonly #timeouts: Timeouts;
  readonly #stopped: AbortSignal | undefined;
  #python: Promise<string | undefined> | undefined;
  #builds: string | undefined;

  /** `stopped` breaks its trials off. */
  constructor(timeouts: Timeouts, stopped?: AbortSignal) {
    this.#timeouts = timeouts;
    this.#stopped = stopped;
  }

  /** A hand-in as a command or as its problem, and any other bot as it is. */
  async prepare(spec: BotSpec): Promise<BotSpec> {
    if (!("handIn" in spec)) return spec;
    const { name, id, handIn } = spec;
    const original = spec.isCopy ? sourcesOf(handIn).folder : undefined;
    try {
      const { name: chosen, command, cwd } = await this.#choose(
        (await this.#candidatesIn(handIn)).map((one) => ({ ...one, original })),
        basename(handIn) === name ? name : undefined,
      );
      return {
        name,
        id,
        command,
        cwd,
        original,
        chosen: Deno.statSync(handIn).isDirectory ? chosen : undefined,
      };
    } catch (error) {
      const problem = error instanceof InputError
        ? error.message
        : `could not be read: ${fileProblem(error)}`;
      return { name, id, problem };
    }
  }

  /** What a hand-in does when it is asked for a first move. */
  async reactionOf(handIn: string): Promise<Reaction> {
    try {
      const candidate = await this.#choose(await this.#candidatesIn(handIn), undefined);
      const { moves, fault } = await this.#trialOf(candidate, 1);
      if (moves !== "") return { kind: "moves" };
      if (fault?.kind !== "ended") return { kind: "runs on" };
      return endedCleanly(fault) ? { kind: "does nothing" } : { kind: "fails", error: fault.text };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message === NO_MAIN
        ? { kind: "does nothing" }
        : { kind: "fails", error: error.message };
    }
  }

  /** Deletes what has been compiled. */
  close(): void {
    if (this.#builds) Deno.removeSync(this.#builds, { recursive: true });
  }

  async #candidatesIn(handIn: string): Promise<Candidate[]> {
    const { folder, sources: all, isLoose } = sourcesOf(handIn);
    const sources = await withoutCopies(folder, all.toSorted(likeliestFirst));
    if (sources.length === 0) {
      throw new InputError(
        `has no Python, JavaScript or Java source${isLoose ? "" : whatIsIn(folder)}`,
      );
    }
    const javaSources = sources.filter((source) => /\.java$/i.test(source));
    const scripts: Candidate[] = [];
    for (const name of sources.filter((source) => !javaSources.includes(source))) {
      const path = join(folder, name);
      const isPackage = basename(name) === "__main__.py" && dirname(name) !== ".";
      const cwd = isPackage ? dirname(dirname(path)) : dirname(path);
      const command = extname(name).toLowerCase() === ".py"
        ? [
          ...await this.#pythonCommand(),
          ...isPackage ? ["-m", basename(dirname(name))] : scriptArguments(folder, name, isLoose),
        ]
        : ["node", path];
      scripts.push({ name, command, cwd });
    }
    if (javaSources.length === 0) return scripts;
    this.#builds ??= Deno.makeTempDirSync({ prefix: "snake-java-" });
    const build = Deno.makeTempDirSync({ dir: this.#builds });
    const classes = await javaCandidates(folder, javaSources, isLoose, build).catch((error) => {
      // A stray script is no reason to hide why the Java does not compile.
      if (!scripts.some(isCalledMain)) throw error;
      return [];
    });
    if (classes.length + scripts.length === 0) throw new InputError(NO_MAIN);
    return [...classes, ...scripts];
  }

  /** The one that answers. If several do, or none, one that is called main, bot or index comes first. Those that play alike are one. */
  async #choose(candidates: readonly Candidate[], folder: string | undefined): Promise<Candidate> {
    if (candidates.length === 1) return candidates[0];
    const tried = [
      ...candidates.filter(isCalledMain),
      ...candidates.filter((one) => !isCalledMain(one)),
    ].slice(0, MAX_CANDIDATES);
    const trials = new Map<Candidate, Trial>();
    for (const candidate of tried) trials.set(candidate, await this.#trialOf(candidate, 1));
    const answering = tried.filter((one) => trials.get(one)!.moves !== "");
    if (answering.length === 0) return likeliestOf(trials);
    const best = answering.length > 1 ? answering.filter(isCalledMain) : answering;
    if (best.length === 1) return best[0];
    const main = best.find(({ name }) => /(^|[\\/.])main(\.|$)/i.test(name));
    if (main) return main;
    const games = new Set<string>();
    for (const one of answering) games.add((await this.#trialOf(one, TRIAL_STEPS)).moves);
    if (games.size === 1) return answering[0];
    const names = answering.map(({ name, source = name }) => source).join(", ");
    const otherwise = folder ? `; or if each is a bot, name ${folder}/*` : "";
    throw new InputError(
      `has several programs that answer: ${names}. Call one of them main${otherwise}`,
    );
  }

  async #trialOf(candidate: Candidate, steps: number): Promise<Trial> {
    this.#stopped?.throwIfAborted();
    const tag = crypto.randomUUID();
    const running = new Set<number>();
    const end = (): void => endProcesses(running, tag);
    this.#stopped?.addEventListener("abort", end);
    const bot = new CommandBot(candidate, {
      ...this.#timeouts,
      timing: "fair",
      tag,
      onStderr() {},
      onProcess: (pid, isRunning) => isRunning ? running.add(pid) : running.delete(pid),
    });
    const match = new Match({
      mode: "duel",
      levels: [openLevel(17, 15)],
      speed: "normal",
      seed: 1,
      seats: 2,
    });
    const rival = computer("medium");
    let moves = "";
    let fault: Fault | undefined;
    while (!fault && !match.roundOver && moves.length < steps) {
      const answer = await bot.ask(match.game, 0);
      fault = answer.fault;
      moves += answer.move ?? "";
      match.step([answer.move, rival.move(match.game, 1, match.steps) as Direction]);
    }
    await bot.close();
    end();
    this.#stopped?.removeEventListener("abort", end);
    this.#stopped?.throwIfAborted();
    return { moves, fault };
  }

  async #pythonCommand(): Promise<string[]> {
    const python = await (this.#python ??= workingPython());
    if (!python) throw new InputError("needs Python 3, and none of python3, python and py works");
    // Unbuffered, so that forgetting to flush costs no marks; and leaving no cache in the student's folder.
    return [python, "-u", "-B"];
  }
}

/** What Python is given to run a source of a hand-in. One in a subfolder may import from the folders above it. */
function scriptArguments(folder: string, name: string, isLoose: boolean): string[] {
  const path = join(folder, name);
  if (isLoose) return ["-c", RUN_WITH_FOLDERS, "", path, folder];
  const above = name.split(/[\\/]/).slice(0, -1).map((_, depth, parts) =>
    join(folder, ...parts.slice(0, depth))
  );
  return above.length > 0 ? ["-c", RUN_WITH_FOLDERS, dirname(path), path, ...above] : [path];
}

function whatIsIn(folder: string): string {
  const files = filesIn(folder, /./).map((file) => basename(file));
  return files.length > 0
    ? `, only ${files.slice(0, 3).join(", ")}${files.length > 3 ? " and more" : ""}`
    : "";
}

function likeliestFirst(a: string, b: string): number {
  return Number(isCalledMain({ name: b })) - Number(isCalledMain({ name: a })) ||
    a.length - b.length;
}

function isCalledMain({ name }: Pick<Candidate, "name">): boolean {
  return /(^|[\\/.])(main|__main__|bot|index)(\.(py|[cm]?js))?$/i.test(name);
}

/** Of programs that all fail, the one whose fault a student most needs to see: a crash, and not a helper's quiet end. */
function likeliestOf(trials: ReadonlyMap<Candidate, Trial>): Candidate {
  const tried = [...trials.keys()];
  return tried.find((one) => trials.get(one)!.fault!.trace) ??
    tried.find((one) => trials.get(one)!.fault!.kind !== "ended") ?? tried[0];
}

/** On Windows, `python3` is often a stub that only advertises the store. */
async function workingPython(): Promise<string | undefined> {
  for (const program of ["python3", "python", "py"]) {
    if (
      await failureOf(program, "-c", "import sys; sys.exit(sys.version_info[0] < 3)") === undefined
    ) return program;
  }
}
