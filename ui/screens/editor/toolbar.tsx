import type { VNode } from "preact";
import { IconButton } from "../../components/icon.tsx";
import type { Brush, BrushOptions, Tool } from "./brush.ts";
import type { Draft } from "./draft.ts";

const TOOLS: readonly [Tool, string][] = [
  ["pencil", "Pencil"],
  ["line", "Line"],
  ["frame", "Rectangle"],
  ["block", "Filled rectangle"],
  ["start", "Start cell"],
  ["portal", "Portal"],
];

/** The drawing tools. */
export function Toolbar({ draft, brush }: { draft: Draft; brush: Brush }): VNode {
  const { mirror, isEraser } = brush.options;
  const set = (changes: Partial<BrushOptions>) => (): void => brush.choose(changes);
  return (
    <div class="toolbar">
      <div role="group" aria-label="Tool">
        {TOOLS.map(([tool, label]) => (
          <IconButton
            key={tool}
            icon={tool}
            label={label}
            pressed={brush.options.tool === tool}
            onClick={set({ tool })}
          />
        ))}
      </div>
      <div>
        <IconButton
          icon="eraser"
          label="Erase"
          pressed={isEraser}
          onClick={set({ isEraser: !isEraser })}
        />
        <IconButton
          icon="mirror-across"
          label="Mirror left and right"
          pressed={mirror.across}
          onClick={set({ mirror: { ...mirror, across: !mirror.across } })}
        />
        <IconButton
          icon="mirror-down"
          label="Mirror top and bottom"
          pressed={mirror.down}
          onClick={set({ mirror: { ...mirror, down: !mirror.down } })}
        />
      </div>
      <div>
        <IconButton
          icon="undo"
          label="Undo"
          disabled={!draft.canTravel(-1)}
          onClick={() => draft.travel(-1)}
        />
        <IconButton
          icon="redo"
          label="Redo"
          disabled={!draft.canTravel(1)}
          onClick={() => draft.travel(1)}
        />
      </div>
    </div>
  );
}
