import type { ComponentChildren } from "preact";
import { builtInLevels } from "../../levels/catalog.ts";
import { messageOf } from "../../model/input_error.ts";
import {
  CAMPAIGN_LENGTH,
  levelsCleared,
  LIVES,
  livesLeft,
  quotaOf,
} from "../../model/modes/campaign.ts";
import { count } from "../../model/text.ts";
import type { Bindings } from "../input/bindings.ts";
import { Stat } from "../islands/stat.tsx";
import type { DocumentName } from "../protocol.ts";
import { loadDocument, saveDocument } from "../remote/documents.ts";
import { loadUnfinished } from "../remote/unfinished.ts";
import { Dialog } from "../screens/dialog.tsx";
import { FLAG, HEART } from "../screens/icons.ts";
import { LevelGrid } from "../screens/level_grid.tsx";
import type { Shell } from "../shell.ts";
import type { Activity } from "./activities.ts";
import { Game, MISHAPS } from "./game.tsx";

export const campaign: Activity = {
  label: "Campaign",
  blurb: `${CAMPAIGN_LENGTH} levels on ${LIVES} lives`,
  icon: FLAG,
  revive: (match) => new CampaignGame(match),
  async open(shell) {
    const levels = builtInLevels(), cleared = await loadCleared(shell);
    const [match] = await loadUnfinished(shell, "run")
      .catch((error) => shell.notify("error", { text: messageOf(error) })) ?? [];
    const current = shell.game instanceof CampaignGame && shell.game.isWorthKeeping;
    const run = current ? shell.game : match && new CampaignGame(match);
    const footer = run && (
      <button type="button" class="primary" onClick={() => shell.play(run)}>
        Continue your run on {run.label.toLowerCase()}
      </button>
    );
    shell.showDialog(() => (
      <Dialog shell={shell} title="Campaign" footer={footer} isWide>
        <p class="lead">
          Eat a level's apples to go on. Start from any level that you have reached; runs from level
          1 enter the high scores.{run && (
            " Playing a level afresh gives up your unfinished run."
          )}
        </p>
        <LevelGrid
          levels={levels}
          current={levels[Math.min(cleared, levels.length - 1)].name}
          unlocked={cleared + 1}
          caption={(level, index) =>
            `${index + 1} · ${index > cleared ? "locked" : count(quotaOf(level), "apple")}`}
          onPick={(_, index) => {
            shell.play(
              new CampaignGame(shell.newMatch({ mode: "campaign", levels: levels.slice(index) })),
            );
            if (run) shell.offer(run);
          }}
        />
      </Dialog>
    ));
  },
};

/** The most levels that the player has ever cleared. */
async function loadCleared(shell: Shell): Promise<number> {
  const cleared = (await loadDocument(shell.outbox, "progress"))?.cleared;
  return Number.isInteger(cleared) ? Math.max(0, Number(cleared)) : 0;
}

class CampaignGame extends Game {
  /** The place of the level on the board, from 1. */
  get #number(): number {
    const { levels } = this.match.setup;
    return CAMPAIGN_LENGTH - levels.length + levels.indexOf(this.match.level) + 1;
  }

  override get label(): string {
    return `Level ${this.#number}`;
  }

  /** A run is long, so it has a place that other games do not overwrite. */
  override get keptIn(): readonly DocumentName[] {
    return ["resume", "run"];
  }

  override again(shell: Shell): Game {
    return new CampaignGame(shell.newMatch({ mode: "campaign", levels: this.match.setup.levels }));
  }

  override choose(shell: Shell): void {
    shell.attempt(() => campaign.open(shell));
  }

  override async roundEnded(shell: Shell): Promise<void> {
    const { setup, rounds } = this.match;
    const cleared = CAMPAIGN_LENGTH - setup.levels.length + levelsCleared(rounds);
    if (cleared > await loadCleared(shell).catch(() => 0)) {
      saveDocument(shell.outbox, "progress", { version: 1, cleared });
    }
  }

  override stats(): ComponentChildren {
    const { game, level, rounds, score } = this.match;
    return (
      <>
        <Stat icon="apple" label="Apples" value={`${game.snakes[0].apples}/${quotaOf(level)}`} />
        <Stat icon={HEART} label="Lives" value={livesLeft(rounds)} />
        <Stat icon="star" label="Score" value={score} />
      </>
    );
  }

  override hint(keys: Bindings): ComponentChildren {
    return (
      <>
        <h2>Eat {count(quotaOf(this.match.level), "apple")}</h2>
        <p>{super.hint(keys)}</p>
      </>
    );
  }

  override outcome(): [string, string] {
    const { status, score, rounds, game: { snakes: [{ death }] } } = this.match;
    const points = count(score, "point"), lives = livesLeft(rounds);
    if (status === "won") return ["You beat the campaign!", `Every level cleared, with ${points}.`];
    if (!death) return [`Level ${this.#number} cleared!`, `${points} so far.`];
    const mishap = `You ${MISHAPS[death.cause]}`;
    if (lives === 0) return ["Game over", `${mishap} on level ${this.#number}. ${points}.`];
    return [lives === 1 ? "Last life" : `${lives} lives left`, `${mishap}.`];
  }

  override scoreLine(): string {
    const { game, level } = this.match;
    return `${super.scoreLine()} ${quotaOf(level) - game.snakes[0].apples} to go.`;
  }
}
