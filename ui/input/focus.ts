// Moves the focus: back to the board, and among the controls for a gamepad, which has no Tab key.
import { type Direction, OFFSETS } from "../../model/base/geometry.ts";

const CONTROLS = ":is(button,a[href],input,select,textarea):not(:disabled)";

/** Moves the focus to the nearest control in a direction. Left and right adjust a slider or list. */
export function moveFocus(within: Element, direction: Direction): void {
  const from = document.activeElement;
  const [dx, dy] = OFFSETS[direction];
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)]
    .filter((control) => control.offsetParent !== null);
  // The browser shows the focus ring only after a key press; this class asks for it.
  document.documentElement.classList.add("gamepad");
  if (!from || !controls.includes(from as HTMLElement)) return controls[0]?.focus();
  if (dx !== 0 && adjust(from, dx)) return;
  const origin = from.getBoundingClientRect();
  const cost = (control: Element): number => {
    const box = control.getBoundingClientRect();
    const gapX = Math.max(0, box.left - origin.right, origin.left - box.right);
    const gapY = Math.max(0, box.top - origin.bottom, origin.top - box.bottom);
    const ahead = dx * (box.x + box.width / 2 - origin.x - origin.width / 2) +
      dy * (box.y + box.height / 2 - origin.y - origin.height / 2);
    const isAhead = ahead > (dx === 0 ? origin.height : origin.width) / 2;
    return isAhead ? ahead + 3 * (dx === 0 ? gapX : gapY) : Infinity;
  };
  controls.filter((control) => cost(control) < Infinity).sort((a, b) => cost(a) - cost(b))[0]
    ?.focus();
}

/** Gives the keys back to the game. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board canvas")?.focus();
}

/** Clicks the focused control, and says whether there was one. */
export function pressFocused(): boolean {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || !control.matches(CONTROLS)) return false;
  if (control instanceof HTMLInputElement && control.type === "text") control.form?.requestSubmit();
  else control.click();
  return true;
}

function adjust(control: Element, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(by * Math.ceil(Number(control.max) / 50));
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
