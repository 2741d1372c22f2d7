import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { plainBoards } from "../../../levels/plain_boards.ts";
import { applesToFill, SPRINT_TARGETS } from "../../../model/matches/modes/sprint.ts";
import { Amount, LabelledChoice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { TwistGrid } from "../../components/twist_grid.tsx";
import { sprint } from "../../modes/sprint.ts";
import { speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";
import { parseTwistChoices } from "../../state/twist_choices.ts";

/** Chooses a Sprint's target, board, apples, speed and twists. */
export function SprintDialog(
  { settings, current, navigation }: Needs<"settings" | "current" | "navigation">,
): VNode {
  const stored: Record<string, unknown> = {
    target: 25,
    ...settings.current.value.sprint as object,
  };
  const { level: name, apples, twists } = parseTwistChoices(stored);
  const boards = plainBoards(false);
  const level = boards.find((board) => board.name === name) ?? boards[1];
  const targets = SPRINT_TARGETS.filter((target) => target < applesToFill(level));
  const quota = targets.find((target) => target === stored.target);
  const change = (changes: object): void => settings.change({ sprint: { ...stored, ...changes } });
  const start = (): void =>
    current.start(sprint, { levels: [{ ...level, quota }], variant: { apples, twists } });
  const footer = (
    <>
      <p class="lead">A run also counts for each smaller target that it passes.</p>
      <button type="button" class="primary" autofocus onClick={start}>Play</button>
    </>
  );
  return (
    <Dialog title="Sprint" footer={footer} onClose={() => navigation.closeDialog()}>
      <div class="options">
        <LabelledChoice
          label="Target"
          options={[...targets.map((target) => [target, `${target}`] as const), [0, "Full board"]]}
          value={quota ?? 0}
          onChoose={(target) => change({ target })}
        />
        <LabelledChoice
          label="Board"
          options={boards.map(({ name, width, height }) => [name, `${width} × ${height}`])}
          value={level.name}
          onChoose={(level) => change({ level })}
        />
        <Amount label="Apples at once" value={apples} onChoose={(apples) => change({ apples })} />
        <LabelledChoice
          label="Speed"
          options={speedOptions(settings.speed.value)}
          value={settings.speed.value}
          onChoose={(speed) => speed !== "extra-slow" && settings.change({ speed })}
        />
      </div>
      <details open={useRef(twists.length > 0).current}>
        <summary>Twists: {twists.join(", ") || "none"}</summary>
        <TwistGrid twists={twists} onChange={(twists) => change({ twists })} />
      </details>
    </Dialog>
  );
}
