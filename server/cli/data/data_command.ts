import { printable } from "../../../model/base/text.ts";
import { DATA_FORMAT, describeData, exportData, importData } from "../../api/exports.ts";
import { checkedOutput, jsonKind } from "../../output/output_file.ts";
import { dataDir } from "../../storage/data_dir.ts";
import { sourceName } from "../../system/files.ts";
import { type Command, UsageError } from "../common/command.ts";
import { readExport, withStorage, writableDir } from "../common/with_storage.ts";

/** `snake data`. */
export const command: Command = {
  usage: ["data [--export FILE | --import FILE]"],
  about:
    "Prints the data folder and what it holds. All of these work while a game is being served.",
  flags: [
    {
      name: "export",
      value: "FILE",
      help:
        "write everything to a file: scores, medals, streaks, levels, progress, puzzles, settings, drafts and unfinished games",
    },
    {
      name: "import",
      value: "FILE",
      help:
        "check such a file, or one of scores, and merge it in. It removes nothing, and says what it has left out",
    },
  ],
  maxOperands: 0,

  async run(args, terminal) {
    const target = args.text("export");
    const source = args.text("import");
    if (target !== undefined && source !== undefined) {
      throw new UsageError("give only one of --export and --import");
    }
    const output = await checkedOutput(target, jsonKind("an export of all data", DATA_FORMAT));
    const imported = source === undefined ? undefined : await readExport(source);
    await withStorage(terminal, async (storage) => {
      await storage.verify();
      if (source !== undefined) {
        writableDir(storage);
        return terminal.print(await importData(imported, sourceName(source), storage.stores));
      }
      const data = await exportData(storage.stores);
      const contents = describeData(data);
      if (!output) return terminal.print([printable(dataDir()!), ...contents].join("\n  "));
      await output.write(`${JSON.stringify(data)}\n`);
      terminal.warn(`exported ${contents.join(", ")} to ${printable(output.path)}.`);
    });
    return 0;
  },
};
