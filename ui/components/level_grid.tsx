import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Level } from "../../model/level.ts";
import { readPalette } from "../draw/palette.ts";
import { Thumbnail } from "./thumbnail.tsx";

interface LevelGridProps {
  levels: readonly Level[];
  /** The level to mark and focus. */
  current: Level | undefined;
  /** The line under a level's name; its size if not given. */
  caption?(level: Level, index: number): string;
  /** How many levels, from the first, can be picked. */
  unlocked?: number;
  onPick(level: Level, index: number): void;
}

/** Levels as buttons with thumbnails. */
export function LevelGrid(props: LevelGridProps): VNode {
  const { levels, current, caption = describeSize, unlocked = Infinity, onPick } = props;
  const palette = useMemo(readPalette, []);
  return (
    <div class="levels">
      {levels.map((level, index) => (
        <button
          key={level.name}
          type="button"
          aria-current={level === current}
          autofocus={level === current}
          disabled={index >= unlocked}
          onClick={() => onPick(level, index)}
        >
          <Thumbnail level={level} palette={palette} />
          <span class="name">{level.name}</span>
          <small>{caption(level, index)}</small>
        </button>
      ))}
    </div>
  );
}

function describeSize({ width, height, wrap }: Level): string {
  return `${width} × ${height}${wrap ? ", wraps" : ""}`;
}
