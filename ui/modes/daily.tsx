import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { builtInLevels } from "../../levels/catalog.ts";
import { localDay } from "../../model/calendar.ts";
import { Match } from "../../model/match.ts";
import { dailySetup } from "../../model/modes/daily.ts";
import { count } from "../../model/text.ts";
import { CALENDAR } from "../screens/icons.ts";
import { speedName } from "../settings.ts";
import type { Shell } from "../shell.ts";
import type { Activity } from "./activities.ts";
import { Game } from "./game.tsx";

export const daily: Activity = {
  label: "Daily",
  blurb: "One game a day, for all",
  icon: CALENDAR,
  revive: (match) => new DailyGame(match),
  open: (shell) => shell.play(today()),
};

function today(): Game {
  return new DailyGame(new Match(dailySetup(localDay(new Date()), builtInLevels())));
}

class DailyGame extends Game {
  override get label(): string {
    return "Daily";
  }

  override again(): Game {
    return today();
  }

  override choose(shell: Shell): void {
    shell.visit("menu");
  }

  override tools(): ComponentChildren {
    const { day, speed } = this.match.setup;
    const date = new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
    return <span class="caption">{date} · {speedName(speed)}</span>;
  }

  override actions(shell: Shell): ComponentChildren {
    const { setup: { day, speed }, level, score, apples } = this.match;
    const result = `${count(score, "point")}, ${count(apples, "apple")}`;
    return (
      <CopyButton shell={shell} text={`Snake daily ${day} (${level.name}, ${speed}): ${result}`} />
    );
  }
}

function CopyButton({ shell, text }: { shell: Shell; text: string }): VNode {
  const [isCopied, setCopied] = useState(false);
  // Where the clipboard is refused, the line is shown to be copied by hand.
  const copy = (): unknown =>
    navigator.clipboard.writeText(text).then(() => setCopied(true), () => {
      shell.showDialog(undefined);
      shell.notify("daily", { text });
    });
  return (
    <button type="button" title={text} onClick={copy}>{isCopied ? "Copied" : "Copy result"}</button>
  );
}
