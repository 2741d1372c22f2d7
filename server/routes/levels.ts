import { builtInLevel } from "../../levels/catalog.ts";
import { InputError } from "../../model/input_error.ts";
import { nameKey } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { bodyOf } from "../guards.ts";
import { type AppContext, backUp, type Handlers } from "./context.ts";

/** /api/levels: the user's own levels, as text. */
export function levelHandlers(context: AppContext): Handlers<"/api/levels"> {
  const { levels } = context.storage;
  return {
    "GET /api/levels": async () => (await levels.all()).map(([, text]) => text),
    "PUT /api/levels": async (c) => {
      const text = (await bodyOf(c)).text("text");
      const { level } = parseLevel(text, "untitled");
      if (builtInLevel(level.name) || /^\d+x\d+$/i.test(level.name)) {
        throw new InputError(
          `"${level.name}" already means a built-in level. Choose another name.`,
        );
      }
      // The author's own text is kept, comments and all, provided that it carries the name.
      const isNamed = parseLevel(text, "other").level.name === level.name;
      await levels.set(nameKey(level.name), isNamed ? text : formatLevel(level));
      await backUp(context, "levels");
      return { name: level.name };
    },
    "DELETE /api/levels": async (c) => {
      await levels.set(nameKey((await bodyOf(c)).text("name")), undefined);
      await backUp(context, "levels");
      return {};
    },
  };
}
