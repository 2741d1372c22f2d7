// `handins/*` names a loose bot's helper along with the bot. It is no entrant.
import { basename, dirname, extname } from "@std/path";
import type { Timeouts } from "../bot.ts";
import { type BotSpec, SOURCE_ENDING } from "../bot_spec.ts";
import { HandIns } from "./hand_ins.ts";
import { readSource } from "./sources.ts";

const JAVA_COMMENT_OR_TEXT = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"/g;
const PYTHON_IMPORT = /^[ \t]*(?:from \S+|import [^#;\n]+)/gm;
const JAVASCRIPT_IMPORT = /["']\.\/[^"']+["']/g;
const WORD = /[\p{L}\d_-]+/gu;

/** A source file that is a hand-in by itself. */
interface LooseFile {
  readonly bot: BotSpec;
  readonly path: string;
  /** The modules or classes that it may use. */
  readonly uses: ReadonlySet<string>;
}

/** Each loose file that another beside it uses, and that is no program itself; and that other. */
export async function helpersAmong(
  bots: readonly BotSpec[],
  timeouts: Timeouts,
): Promise<Map<BotSpec, BotSpec>> {
  const files = await looseFilesOf(bots);
  const helpers = new Map<BotSpec, BotSpec>();
  const handIns = new HandIns(timeouts);
  try {
    for (const file of files) {
      const user = files.find((other) => isUsedBy(file, other));
      if (user && await handIns.doesNothing(file.path)) helpers.set(file.bot, user.bot);
    }
  } finally {
    handIns.close();
  }
  return helpers;
}

async function looseFilesOf(bots: readonly BotSpec[]): Promise<LooseFile[]> {
  const files: LooseFile[] = [];
  for (const bot of bots) {
    if (!("handIn" in bot) || !SOURCE_ENDING.test(bot.handIn)) continue;
    // Preparing it will say what is wrong.
    const source = await readSource(bot.handIn).catch(() => "");
    const uses = new Set(referencesIn(source, languageOf(bot.handIn)).match(WORD));
    files.push({ bot, path: bot.handIn, uses });
  }
  return files;
}

/** The parts of a source that can name another file. */
function referencesIn(source: string, language: string): string {
  if (language === ".java") return source.replace(JAVA_COMMENT_OR_TEXT, " ");
  return source.match(language === ".py" ? PYTHON_IMPORT : JAVASCRIPT_IMPORT)?.join(" ") ?? "";
}

function isUsedBy({ path }: LooseFile, other: LooseFile): boolean {
  return other.path !== path && dirname(other.path) === dirname(path) &&
    languageOf(other.path) === languageOf(path) && other.uses.has(basename(path, extname(path)));
}

function languageOf(path: string): string {
  return extname(path).toLowerCase().replace(/[cm]js/, "js");
}
