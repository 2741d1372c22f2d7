import type { VNode } from "preact";
import { Swatch } from "../../components/swatch.tsx";
import { swapped } from "../../draw/palette.ts";
import { PATTERN_NAMES } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";

/** The colour and the pattern of the player's snake. */
export function SnakeLook({ settings }: Needs<"settings">): VNode {
  const { colour, pattern } = settings.current.value;
  return (
    <>
      <div class="looks" role="group" aria-label="Colour">
        {PATTERN_NAMES.map((_, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Colour ${index + 1}`}
            aria-pressed={index === colour}
            onClick={() => settings.change({ colour: index })}
          >
            <Swatch seat={swapped(index, colour)} pattern={pattern} />
          </button>
        ))}
      </div>
      <div class="looks" role="group" aria-label="Pattern">
        {PATTERN_NAMES.map((name, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={index === pattern}
            onClick={() => settings.change({ pattern: index })}
          >
            <Swatch seat={0} pattern={index} />
            <small>{name}</small>
          </button>
        ))}
      </div>
    </>
  );
}
