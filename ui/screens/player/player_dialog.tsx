import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { Dialog } from "../../components/dialog.tsx";
import { NameField } from "../../components/name_field.tsx";
import type { Needs } from "../../state/stores.ts";

/** Changes the name that later scores get. */
export function PlayerDialog(
  { player, scores, current, navigation }: Needs<"player" | "scores" | "current" | "navigation">,
): VNode {
  const namesLatest = useSignal(false);
  const end = scores.latestEnd.value;
  const listed = scores.own.value?.rows.map(({ name }) => name) ?? [];
  const others = [...new Set([...player.stored.value!.recent, ...listed])]
    .filter((name) => name !== player.name && name !== DEFAULT_NAME);
  const close = (): void => navigation.closeDialog();
  const hasChosen = useRef(false);
  const choose = (name: string): void => {
    // A name that is clicked comes before one that was left in the field.
    if (hasChosen.current) return;
    hasChosen.current = true;
    player.choose(name);
    if (namesLatest.peek()) scores.renameLatest(name);
  };
  return (
    <Dialog title="Who is playing?" class="narrow" onClose={close}>
      <NameField name={player.name} onName={choose} onClose={close} />
      {end?.game === current.game.value && end.places.length > 0 && (
        <label>
          <input
            type="checkbox"
            onChange={({ currentTarget }) => namesLatest.value = currentTarget.checked}
          />{" "}
          Rename the score just set, too
        </label>
      )}
      {others.length > 0 && (
        <div class="row" role="group" aria-label="Names used before">
          {others.map((name) => (
            <button
              key={name}
              type="button"
              onClick={() => {
                choose(name);
                close();
              }}
            >
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
