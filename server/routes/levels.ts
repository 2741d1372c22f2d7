import { Hono } from "hono";
import { builtInLevel } from "../../levels/catalog.ts";
import { InputError } from "../../model/input_error.ts";
import { nameKey } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { bodyOf } from "../guards.ts";
import { type AppContext, backUp } from "./context.ts";

/** /api/levels: the user's own levels, as text. */
export function levelRoutes(context: AppContext): Hono {
  const { levels } = context.storage;
  return new Hono()
    .get("/", async (c) => c.json((await levels.all()).map(([, text]) => text)))
    .put("/", async (c) => {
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
      return c.json({ name: level.name });
    })
    .delete("/", async (c) => {
      await levels.set(nameKey((await bodyOf(c)).text("name")), undefined);
      await backUp(context, "levels");
      return c.json({});
    });
}
