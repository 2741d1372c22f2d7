import type { VNode } from "preact";
import { AMOUNTS } from "../../model/rules/twists/variant.ts";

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

/** A choice with its label before it, for a grid of options. */
export function LabelledChoice<T>(props: ChoiceProps<T>): VNode {
  return (
    <>
      <span>{props.label}</span>
      <Choice {...props} />
    </>
  );
}

/** An option that is one of the usual amounts. */
export function Amount(props: Omit<ChoiceProps<number>, "options">): VNode {
  return <LabelledChoice {...props} options={AMOUNTS.map((amount) => [amount, String(amount)])} />;
}
