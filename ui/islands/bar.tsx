import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tableOf } from "../../model/table_id.ts";
import type { Game } from "../modes/game.tsx";
import type { Table } from "../protocol.ts";
import { request } from "../remote/api.ts";
import type { Shell } from "../shell.ts";
import { Icon, IconButton } from "./icon.tsx";

/** The strip above the board. */
export function Bar({ shell }: { shell: Shell }): VNode {
  const { game, settings: { muted } } = shell, { session } = game, best = useBest(game);
  const choose = (): void => {
    session.pause();
    game.choose(shell);
  };
  return (
    <div class="bar">
      <img src="/assets/icon.svg" alt="" />
      <button type="button" class="title" aria-haspopup="dialog" onClick={choose}>
        <span>
          <small>{game.label}</small>
          <span class="name">{game.match.level.name}</span>
        </span>
        <Icon name="down" />
      </button>
      <div class="tools">{game.tools(shell)}</div>
      <div class="stats">{game.stats(best)}</div>
      <div class="buttons">
        <IconButton
          icon={session.isLive ? "pause" : "play"}
          label={session.isLive ? "Pause" : "Play"}
          disabled={game.match.roundOver}
          onClick={() => session.isLive ? session.pause() : session.start()}
        />
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Unmute" : "Mute"}
          onClick={() => shell.choose({ muted: !muted })}
        />
        <IconButton
          icon="cup"
          label="High scores"
          onClick={() => shell.visit("highScores")}
        />
        <IconButton
          icon="menu"
          label="Menu"
          onClick={() => shell.visit("menu")}
        />
      </div>
    </div>
  );
}

/** The top score in a game's table, or undefined if it has none. */
function useBest(game: Game): number | undefined {
  const [best, setBest] = useState<number | undefined>(0);
  useEffect(() => {
    let isCurrent = true;
    Promise.all([tableOf(game.match.setup), request<Table[]>("GET", "scores").catch(() => [])])
      .then(([own, tables]) => {
        const top = tables.find(({ id }) => id === own?.id)?.rows[0]?.score ?? 0;
        if (isCurrent) setBest(own && top);
      });
    return () => isCurrent = false;
  }, [game]);
  return game.isRanked ? best : undefined;
}
