import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { campaignFrom, WORLDS } from "../../../levels/worlds.ts";
import { count } from "../../../model/base/text.ts";
import { quotaOf } from "../../../model/matches/modes/campaign/rules_1.ts";
import { WORLD_LENGTH } from "../../../model/matches/modes/campaign/rules_3.ts";
import { Drawing, Icon } from "../../components/icon.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { LOOKS } from "../../draw/looks/looks.ts";

interface WorldMapProps {
  cleared: number;
  /** Whether the farthest level that is open takes the focus. */
  takesFocus: boolean;
  onPick(index: number): void;
}

/** The four worlds, with one path that winds through their levels. */
export function WorldMap({ cleared, takesFocus, onPick }: WorldMapProps): VNode {
  const { levels, levelTwists } = useMemo(() => campaignFrom(0), []);
  const palettes = usePalettes();
  const farthest = Math.min(cleared, levels.length - 1);
  const stop = (index: number): VNode => {
    const level = levels[index];
    const twists = levelTwists[index];
    const isLocked = index > cleared;
    const isFinale = (index + 1) % WORLD_LENGTH === 0;
    const facts = [
      count(quotaOf(level), "apple"),
      ...twists,
      isFinale && "finale",
      isLocked ? "locked" : index < cleared && "cleared",
    ].filter(Boolean).join(", ");
    return (
      <li key={index} class={index < cleared ? "cleared" : undefined}>
        <button
          type="button"
          title={facts}
          aria-current={index === farthest}
          autofocus={takesFocus && index === farthest}
          disabled={isLocked}
          onClick={() => onPick(index)}
        >
          <Thumbnail level={level} palettes={palettes} />
          <b class="number">{index + 1}</b>
          <span class="badges">
            {LOOKS.filter(({ name }) => twists.includes(name)).map(({ name, icon }) => (
              <Drawing key={name} path={icon} />
            ))}
            {isFinale && <Icon name="flag" />}
          </span>
          <span class="name">{level.name}</span>
          <span class="unseen">{facts}</span>
        </button>
      </li>
    );
  };
  return (
    <div class="map">
      {WORLDS.map(({ name, title, teaches, stages }, world) => (
        <div key={name} class="world" data-world={name}>
          <h3>
            {title} <small>{teaches}</small>
          </h3>
          <ol>
            {stages.map((_, index) =>
              stop(world * WORLD_LENGTH + index)
            )}
          </ol>
        </div>
      ))}
    </div>
  );
}
