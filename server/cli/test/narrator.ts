import { count } from "../../../model/base/text.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import { stateLine } from "../../bots/state_line.ts";
import { printBoard } from "../text/game_text.ts";
import { styled, type Terminal } from "../text/terminal.ts";

/** Prints the tester's text and boards, and keeps count of its claims. */
export class Narrator {
  readonly #terminal: Terminal;
  readonly #json: boolean;
  /** What has been said since the last chapter began. A write for each line would slow the start. */
  readonly #lines: string[] = [];
  readonly #flush: () => void;
  #held = 0;
  #failed = 0;
  #skipped = 0;

  /** With `json`, only the boards are printed, as state lines. */
  constructor(terminal: Terminal, json: boolean) {
    this.#terminal = { ...terminal, print: (text = "") => void this.#lines.push(text) };
    this.#flush = () => this.#lines.length > 0 && terminal.print(this.#lines.splice(0).join("\n"));
    this.#json = json;
  }

  say(text: string): void {
    if (!this.#json) this.#terminal.print(text);
  }

  chapter(title: string): void {
    this.#flush();
    this.say(`\n${styled(this.#terminal, "bold", `== ${title} ==`)}`);
  }

  section(title: string, text: string): void {
    this.say(`\n${styled(this.#terminal, "bold", `${title}.`)} ${text}`);
  }

  show(game: GameManager): void {
    if (this.#json) this.#terminal.print(stateLine(game));
    else printBoard(this.#terminal, game);
  }

  /** States something, and whether it was found to be so. */
  claim(text: string, holds: boolean): void {
    if (holds) this.#held++;
    else this.#failed++;
    if (this.#json && !holds) this.#terminal.warn(`FAILED: ${text}`);
    const verdict = styled(this.#terminal, holds ? "green" : "red", holds ? "ok" : "FAILED");
    this.say(`  ${verdict}: ${text}`);
  }

  /** Says that something can't be shown, and why. */
  skip(title: string, reason: string): void {
    this.#skipped++;
    this.section(title, `Not shown: ${reason}.`);
  }

  /** Ends with the counts, and says whether every claim held. */
  summarize(): boolean {
    this.chapter("Summary");
    const skipped = this.#skipped > 0 ? `; ${count(this.#skipped, "scene")} not shown` : "";
    const total = count(this.#held + this.#failed, "claim");
    this.say(`${total} checked: ${this.#held} held, ${this.#failed} failed${skipped}.`);
    this.#flush();
    return this.#failed === 0;
  }
}
