import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Drawing, Icon } from "../../components/icon.tsx";
import { LOOKS } from "../../draw/looks/looks.ts";
import { classic } from "../../modes/classic.ts";
import { sprint } from "../../modes/sprint.ts";
import type { Needs } from "../../state/stores.ts";
import { activitiesOf, type ActivityStores, WAYS_IN } from "./activities.ts";
import { Margin } from "./margin.tsx";

/** The twists in the margin until others have been played. The panel has them all. */
const FIRST_OFFERED = ["walls", "keys", "warp", "mirror", "bonus", "mines"];

/** What there is to play: the modes, and the twists, each a switch for the level on the board. */
export function PlayMargin(
  stores: ActivityStores & Needs<"settings" | "scores" | "player">,
): VNode {
  const { settings, scores, current, player } = stores;
  const hasPlayed = useRef(false);
  hasPlayed.current ||= settings.recentTwists.value.length > 0 || player.isSettled ||
    !!scores.own.value?.rows.length || !!current.main.value.match.setup.variant;
  return (
    <Margin {...stores} label="Ways to play">
      <div class="panel modes">
        {activitiesOf(stores).slice(0, WAYS_IN).map(([label, blurb, icon, open]) => (
          <button key={label} type="button" title={blurb} onClick={open}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      {hasPlayed.current && <TwistSwitches {...stores} />}
    </Margin>
  );
}

function TwistSwitches({ current, settings }: Needs<"current" | "settings">): VNode {
  const { mode, match: { setup: { levels, variant } } } = current.main.value;
  const takesTwists = mode === classic || mode === sprint;
  const on = takesTwists && variant?.twists || [];
  // A switch stays where it is when it is pressed, as only playing makes a twist recent.
  const usual = [...new Set([...settings.recentTwists.value, ...FIRST_OFFERED])].slice(
    0,
    FIRST_OFFERED.length,
  );
  const offered = [...new Set([...usual, ...on])].flatMap((name) =>
    LOOKS.filter((look) => look.name === name)
  );
  const toggle = (name: string): void => {
    const twists = on.includes(name) ? on.filter((other) => other !== name) : [...on, name];
    if (takesTwists) current.start(mode, { levels, variant: { ...variant, twists } });
    else current.start(classic, { variant: { twists } });
  };
  return (
    <div class="panel">
      <h2>Add a twist</h2>
      <div class="switches">
        {offered.map(({ name, blurb, icon }) => (
          <button
            key={name}
            type="button"
            title={blurb}
            aria-pressed={on.includes(name)}
            onClick={() => toggle(name)}
          >
            <Drawing path={icon} />
            <span class="name">{name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
