import type { VNode } from "preact";
import type { Replay } from "../../../model/matches/match.ts";
import { isCutOff } from "../../../model/matches/notes.ts";
import { nameOfSeat } from "../../../model/matches/standings.ts";
import type { ReplayPlayer } from "../../play/replay_player.ts";

/** A tick over the slider for each step with a fault. */
export function FaultTicks({ replay: { notes = [], steps } }: { replay: Replay }): VNode {
  const faulty = new Set(notes.filter(({ kind }) => kind === "fault").map(({ step }) => step));
  return (
    <span class="fault-ticks">
      {[...faulty].map((step) => <i key={step} style={{ left: `${100 * step / steps}%` }} />)}
    </span>
  );
}

/** What the bots did wrong and printed when they were sent the position that is showing. */
export function BotNotes({ player, step }: { player: ReplayPlayer; step: number }): VNode | null {
  const { notes = [], setup, steps } = player.replay;
  if (notes.length === 0) return null;
  // The last position was sent to nobody, so it keeps the words that led to it.
  const shown = notes.filter((note) =>
    note.step === step || step === steps && note.step === step - 1
  ).sort((a, b) => a.kind.localeCompare(b.kind));
  const faults = notes.filter(({ kind }) => kind === "fault");
  const next = faults.find((note) => note.step > step) ?? faults[0];
  return (
    <div class="strip bot-notes">
      <ul aria-label="What the bots said" tabindex={0}>
        {shown.length === 0 && (
          <li class="none">
            {isCutOff(notes, step)
              ? "So much was printed that this step's was not kept."
              : "Nothing was printed at this step."}
          </li>
        )}
        {shown.map(({ seat, kind, text }, index) => (
          <li key={index} class={kind}>
            <b>{nameOfSeat(setup, seat)}</b>{" "}
            {kind === "fault" ? `${text}.` : <samp>{text.trimEnd()}</samp>}
          </li>
        ))}
      </ul>
      {next && (
        <button type="button" onClick={() => player.nudge(next.step - step)}>Next fault</button>
      )}
    </div>
  );
}
