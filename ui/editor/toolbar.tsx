import type { VNode } from "preact";
import { IconButton, type IconName } from "../islands/icon.tsx";
import { PENCIL } from "../screens/icons.ts";
import type { Brush, Tool } from "./brush.ts";
import type { Draft } from "./draft.ts";

const TOOLS: readonly [Tool, string, IconName][] = [
  ["pencil", "Pencil", PENCIL],
  ["line", "Line", "M5 19L19 5"],
  ["frame", "Rectangle", "M4 6h16v12H4z"],
  ["block", "Filled rectangle", "M4 6h16v12H4zM4 8h16M4 10h16M4 12h16M4 14h16M4 16h16"],
  ["start", "Start cell", "M7 21V10a5 6 0 0 1 10 0v11M10 10v1M14 10v1"],
];

const ERASER = "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11";
const ACROSS = "M12 3v18M8 8l-4 4 4 4zM16 8l4 4-4 4z", DOWN = "M3 12h18M8 8l4-4 4 4zM8 16l4 4 4-4z";
const UNDO = "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4";
const REDO = "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4";

interface ToolbarProps {
  draft: Draft;
  brush: Brush;
  onChange(): void;
}

/** The drawing tools. */
export function Toolbar({ draft, brush, onChange }: ToolbarProps): VNode {
  const { mirror } = brush;
  const set = (changes: Partial<Pick<Brush, "tool" | "isEraser" | "mirror">>) => (): void => {
    Object.assign(brush, changes).cancel();
    onChange();
  };
  return (
    <div class="toolbar">
      <div role="group" aria-label="Tool">
        {TOOLS.map(([tool, label, icon]) => (
          <IconButton
            key={tool}
            icon={icon}
            label={label}
            pressed={brush.tool === tool}
            onClick={set({ tool })}
          />
        ))}
      </div>
      <div>
        <IconButton
          icon={ERASER}
          label="Erase"
          pressed={brush.isEraser}
          onClick={set({ isEraser: !brush.isEraser })}
        />
        <IconButton
          icon={ACROSS}
          label="Mirror left and right"
          pressed={mirror.across}
          onClick={set({ mirror: { ...mirror, across: !mirror.across } })}
        />
        <IconButton
          icon={DOWN}
          label="Mirror top and bottom"
          pressed={mirror.down}
          onClick={set({ mirror: { ...mirror, down: !mirror.down } })}
        />
      </div>
      <div>
        <IconButton
          icon={UNDO}
          label="Undo"
          disabled={!draft.canTravel(-1)}
          onClick={() => draft.travel(-1)}
        />
        <IconButton
          icon={REDO}
          label="Redo"
          disabled={!draft.canTravel(1)}
          onClick={() => draft.travel(1)}
        />
      </div>
    </div>
  );
}
