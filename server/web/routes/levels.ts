import { otherMeaningOf } from "../../../levels/level_names.ts";
import { InputError } from "../../../model/base/input_error.ts";
import { parseLevel } from "../../../model/levels/text/reader.ts";
import { withName } from "../../../model/levels/text/rewrite_level.ts";
import type { SavedText } from "../../api/protocol.ts";
import type { Stores } from "../../stores/kinds.ts";
import { bodyOf, found, tokenIn } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** The user's own levels, as text. */
export function levelHandlers({ levels }: Stores): Handlers<"/api/levels" | "/api/saved-levels"> {
  const save = async (written: string, seen?: number): Promise<SavedText> => {
    const { level } = parseLevel(written, "untitled");
    const { name } = level;
    const meaning = otherMeaningOf(name);
    if (meaning) throw new InputError(`"${name}" already means ${meaning}. Choose another name.`);
    const text = withName(written, level);
    return { name, text, revision: await levels.save(name, text, seen) };
  };
  return {
    "GET /api/levels": async () => (await levels.saved()).map(({ text }) => text),
    "PUT /api/levels": async (c) => ({ name: (await save((await bodyOf(c)).text("text"))).name }),
    "DELETE /api/levels": async (c) => {
      await levels.remove((await bodyOf(c)).text("name"));
      return {};
    },
    "GET /api/saved-levels": async () => ({
      saved: await levels.saved(),
      removed: await levels.removed(),
    }),
    "PUT /api/saved-levels": async (c) => {
      const body = await bodyOf(c);
      const seen = body.raw("seen") === undefined
        ? undefined
        : body.integer("seen", 0, Number.MAX_SAFE_INTEGER);
      return await save(body.text("text"), seen);
    },
    "POST /api/saved-levels/removed/:id": async (c) =>
      found(await levels.restore(tokenIn(c, "id")), "level"),
  };
}
