import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { goalsOn, medalFor } from "../../levels/medals.ts";
import { grouped } from "../../model/base/text.ts";
import type { Level } from "../../model/levels/level.ts";
import type { Best } from "../../server/stores/scores/score_store.ts";
import { MedalIcon } from "./medal.tsx";
import { type Palettes, Thumbnail, usePalettes } from "./thumbnail.tsx";

interface LevelGridProps {
  levels: readonly Level[];
  /** The level to highlight and focus. */
  current: Level | undefined;
  /** The player's best on a level, if tiles are to show that. */
  bestOn: ((level: Level) => Best | undefined) | undefined;
  onPick(level: Level): void;
}

/** Levels as buttons with thumbnails. */
export function LevelGrid(props: LevelGridProps): VNode {
  const palettes = usePalettes();
  return (
    <div class="levels">
      {props.levels.map((level) => (
        <Tile key={level.name} {...props} level={level} palettes={palettes} />
      ))}
    </div>
  );
}

function Tile(props: LevelGridProps & { level: Level; palettes: Palettes }): VNode {
  const { level, current, bestOn, palettes, onPick } = props;
  const { name, width, height, wrap } = level;
  const best = useMemo(() => bestOn?.(level), [level, bestOn]);
  const medal = useMemo(() => best?.apples ? medalFor(goalsOn(level), best.apples) : undefined, [
    best,
  ]);
  return (
    <button
      type="button"
      aria-current={level === current}
      autofocus={level === current}
      onClick={() => onPick(level)}
    >
      <Thumbnail level={level} palettes={palettes} />
      <span class="name">{name}</span>
      <small>
        {best?.score
          ? `Best ${grouped(best.score)}`
          : `${width} × ${height}${wrap ? ", wraps" : ""}`}
      </small>
      {medal && <MedalIcon medal={medal} />}
    </button>
  );
}
