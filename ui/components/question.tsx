import type { VNode } from "preact";
import { Dialog } from "./dialog.tsx";

/** Something to ask before acting. The first answer must be the safe one, and has the focus. */
export interface Question {
  readonly title: string;
  readonly text: string;
  readonly answers: readonly (readonly [label: string, act?: () => void])[];
}

/** Asks a question. Closing the window is no answer. */
export function QuestionDialog(
  { question, onClose }: { question: Question; onClose(): void },
): VNode {
  const footer = question.answers.map(([label, act], index) => (
    <button
      key={label}
      type="button"
      class={index === 0 ? "primary" : undefined}
      autofocus={index === 0}
      onClick={() => {
        onClose();
        act?.();
      }}
    >
      {label}
    </button>
  ));
  return (
    <Dialog title={question.title} footer={footer} onClose={onClose}>
      <p>{question.text}</p>
    </Dialog>
  );
}
