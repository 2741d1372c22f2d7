import { InputError } from "../../model/input_error.ts";
import { describeUnreachable, unreachableCells } from "../../model/level_check.ts";
import { parseLevelFile } from "../../model/level_reader.ts";
import { playReplay } from "../../model/playback.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../../model/replay_reader.ts";
import { decodeText, printable, tooLarge } from "../../model/text.ts";
import { Game } from "../modes/game.tsx";
import type { Shell } from "../shell.ts";

/** Opens a dropped or chosen file: a replay to watch, or a level to play. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  const { name } = file;
  const bytes = await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => {
      throw new InputError(`${printable(name)}: this is a folder, not a file.`);
    },
  );
  if (/\.json$/i.test(name) || /^\W*\{\W*"/.test(new TextDecoder().decode(bytes.subarray(0, 64)))) {
    if (bytes.length > MAX_REPLAY_BYTES) throw tooLarge(name, MAX_REPLAY_BYTES);
    const replay = parseReplay(decodeText(bytes, name), name);
    playReplay(replay, printable(name));
    return await shell.visit("replay", replay);
  }
  const { level, warnings } = parseLevelFile(bytes, name), unreachable = unreachableCells(level);
  const text = [...warnings, ...unreachable.length ? [describeUnreachable(level, unreachable)] : []]
    .join("\n");
  shell.notify("level", text ? { text } : undefined);
  shell.chooseLevel(level);
  shell.play(new Game(shell.newMatch()));
}
