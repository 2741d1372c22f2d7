// The game as one HTML file, and what a copy of it opens on.

/** The name of the `meta` element that holds an `Opening`. */
export const OPENING_NAME = "snake-opens";

/** What one entrant is told of a contest. */
export interface Feedback {
  readonly name: string;
  readonly title: string;
  readonly points: number;
  readonly played: number;
  readonly isPartial: boolean;
  readonly results: readonly { opponent: string; won: number; drawn: number; lost: number }[];
  /** Its first fault, as a sentence. */
  readonly error?: { readonly text: string; readonly trace?: string };
  /** `step` is the one to look at, and `replay` a replay file's text. */
  readonly losses: readonly { title: string; step: number; replay: string }[];
}

/** What a page shows first, if not the game. */
export interface Opening {
  readonly link?: string;
  readonly feedback?: Feedback;
}

/** A page's HTML, opening on something else than it did. */
export function withOpening(html: string, opening: Opening): string {
  const content = JSON.stringify(opening).replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const place = new RegExp(`(<meta name="${OPENING_NAME}" content=")[^"]*`);
  return html.replace(place, (_, start) => start + content);
}
