import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { graphemes, MAX_NAME_LENGTH } from "../../model/text.ts";
import { Icon } from "./icon.tsx";

interface NameFieldProps {
  name: string;
  onConfirm(name: string): void;
  onCancel(): void;
  /** Called when the cursor goes elsewhere on the page, without Enter or Escape. */
  onLeave?(): void;
}

/** Takes the cursor, and a name. `maxlength` would count an emoji as up to eleven characters. */
export function NameField({ name, onConfirm, onCancel, onLeave }: NameFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null), first = useRef(name), isDone = useRef(false);
  useLayoutEffect(() => {
    input.current!.focus();
    input.current!.select();
  }, []);
  const finish = (event: Event, act: () => void): void => {
    event.preventDefault();
    isDone.current = true;
    act();
  };
  return (
    <form
      class="name-field"
      onSubmit={(event) => finish(event, () => onConfirm(input.current!.value))}
    >
      <input
        ref={input}
        type="text"
        aria-label="Your name"
        defaultValue={first.current}
        autofocus
        autocomplete="off"
        spellcheck={false}
        dir="auto"
        onKeyDown={(event) => {
          if (event.key === "Escape" && !event.isComposing) finish(event, onCancel);
          // The key that opened it may still be down.
          else if (event.repeat && event.currentTarget.value === first.current) {
            event
              .preventDefault();
          }
        }}
        onBlur={({ relatedTarget }) => {
          const isInside = relatedTarget === input.current?.nextElementSibling;
          if (!isDone.current && !isInside && document.hasFocus()) onLeave?.();
        }}
        onInput={({ currentTarget: field, isComposing }) => {
          const kept = graphemes(field.value).slice(0, MAX_NAME_LENGTH).join("");
          if (kept !== field.value && !isComposing) field.value = kept;
        }}
      />
      <button
        type="submit"
        class="round primary"
        aria-label="Use this name"
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name="tick" />
      </button>
    </form>
  );
}
