import type { VNode } from "preact";

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: unknown;
  disabled?: boolean;
  onChoose(value: T): void;
}

/** A row of buttons of which one is on. They are not radios, which would take the arrow keys. */
export function Choice<T>({ label, options, value, disabled, onChoose }: ChoiceProps<T>): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          disabled={disabled}
          onClick={() => onChoose(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
