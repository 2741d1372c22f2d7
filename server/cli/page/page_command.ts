import { printable } from "../../../model/base/text.ts";
import { checkedOutput } from "../../output/output_file.ts";
import { PAGE_FILE } from "../../output/page_kind.ts";
import { type Command, UsageError } from "../common/command.ts";

/** `snake page`. */
export const command: Command = {
  usage: ["page FILE"],
  about:
    "Writes the whole game as one HTML file, which plays from a disk or any static host. It has none of your data.",
  flags: [],
  maxOperands: 1,

  async run(args, terminal, loadPage) {
    const file = await checkedOutput(args.operands[0], PAGE_FILE);
    if (!file) throw new UsageError("name a file, such as snake.html");
    await file.write(await (await loadPage()).file());
    if (!file.isPiped) terminal.print(`Wrote ${printable(file.path)}.`);
    return 0;
  },
};
