import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { headingOf } from "../../../model/scores/table_id.ts";
import { NameField } from "../../components/name_field.tsx";
import { RenameButton } from "../../components/rename_button.tsx";
import { TopTen } from "../../components/top_ten.tsx";
import { focusBoard } from "../../input/focus.ts";
import type { Needs } from "../../state/stores.ts";
import { FirstName } from "./first_name.tsx";

/** The table in which the game on the board has earned a place.  */
export function Place(
  stores: Needs<"scores" | "player" | "current">,
): VNode | null {
  const { scores, player, current } = stores;
  const game = current.game.value;
  const end = scores.latestEnd.value;
  const own = scores.own.value;
  const place = end?.game === game ? end.places.at(0) : undefined;
  const id = place?.id ?? game.playingId;
  const table = place && place.table.id !== own?.id ? place.table : own;
  const row = table?.rows.find((row) => row.id === id);
  const isRenaming = useSignal(false);
  if (!table || !row) return null;
  const rename = (name: string): void => {
    scores.renameLatest(name);
    player.choose(name);
  };
  const stopRenaming = (): void => {
    isRenaming.value = false;
    focusBoard();
  };
  const nameOrField = (): VNode => {
    if (!player.isSettled) return <FirstName {...stores} />;
    if (!isRenaming.value) {
      return (
        <RenameButton
          name={row.name}
          onClick={() => isRenaming.value = true}
        />
      );
    }
    return (
      <NameField
        name={row.name}
        onName={rename}
        onClose={stopRenaming}
        onLeave={() => isRenaming.value = false}
      />
    );
  };
  return (
    <section class="place" aria-label="High Scores">
      <h3 class="name">High Scores: {headingOf(table)}</h3>
      <TopTen rows={table.rows} own={id}>
        {place && nameOrField()}
      </TopTen>
      {place && !player.isSettled && (
        <small class="for-keys">Start your name with Shift, or click the field.</small>
      )}
    </section>
  );
}
