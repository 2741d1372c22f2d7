import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { graphemes, MAX_NAME_LENGTH } from "../../model/base/text.ts";
import { useAbortableEffect } from "./hooks.ts";
import { Icon } from "./icon.tsx";

interface NameFieldProps {
  name: string;
  /** Whether it leaves the cursor where it is, until it is wanted. */
  waits?: boolean;
  /** Takes the name: on Enter, and also if it has been changed when the field goes in any way but Escape. */
  onName(name: string): void;
  /** Called after Enter or Escape. */
  onClose(): void;
  /** Called when the cursor goes elsewhere on the page. */
  onLeave?(): void;
}

/** Takes the cursor, and a name. `maxlength` would count an emoji as up to eleven characters. */
export function NameField(props: NameFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const first = useRef(props.name);
  const isDone = useRef(false);
  const latest = useRef(props);
  latest.current = props;
  useAbortableEffect((signal) => {
    const field = input.current!;
    const keepTyped = (): void => {
      const isNew = field.value !== first.current && field.value.trim() !== "";
      if (isNew && !isDone.current) latest.current.onName(field.value);
    };
    if (!props.waits) field.focus();
    addEventListener("pagehide", keepTyped, { signal });
    // An on-screen keyboard takes its room after the field has the cursor.
    const reveal = (): void => {
      if (document.activeElement === field) {
        requestAnimationFrame(() => field.scrollIntoView({ block: "center" }));
      }
    };
    visualViewport?.addEventListener("resize", reveal, { signal });
    signal.addEventListener("abort", keepTyped);
  }, []);
  const finish = (event: Event, name?: string): void => {
    event.preventDefault();
    isDone.current = true;
    if (name !== undefined) props.onName(name);
    props.onClose();
  };

  return (
    <form
      class="name-field"
      onSubmit={(event) => finish(event, input.current!.value)}
    >
      <input
        ref={input}
        type="text"
        aria-label="Your name"
        defaultValue={first.current}
        autofocus={!props.waits}
        autocomplete="off"
        spellcheck={false}
        dir="auto"
        onFocus={({ currentTarget: field }) => field.value === first.current && field.select()}
        onKeyDown={(event) => {
          if (event.key === "Escape" && !event.isComposing) finish(event);
          // The key that opened it may still be down.
          else if (event.repeat && event.currentTarget.value === first.current) {
            event
              .preventDefault();
          }
        }}
        onBlur={({ relatedTarget }) => {
          const isInside = relatedTarget === input.current?.nextElementSibling;
          if (!isDone.current && !isInside && document.hasFocus()) props.onLeave?.();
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
