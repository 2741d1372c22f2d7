import { EFFORT } from "./effort.ts";
import type { Piece, PieceKind } from "./pieces.ts";

const NONE: readonly Piece[] = [];

/** The pieces of a position. Finding, adding or removing one costs the same however many there are. */
export class PieceSet {
  /** The number that hold an apple. */
  heldApples = 0;
  /** What its use has cost. */
  effort = 0;
  #inOrder = new Set<Piece>();
  #expiring = new Set<Piece>();
  #byKind = new Map<PieceKind, Map<number, Piece>>();
  #list: readonly Piece[] | undefined = NONE;
  /** Whether a copy uses the same collections, which must then be copied before any change. */
  #isShared = false;

  /** How many there are. */
  get size(): number {
    return this.#inOrder.size;
  }

  /** All of them, by when each was last added. */
  get all(): readonly Piece[] {
    this.effort += this.size * EFFORT.listed;
    return this.#list ??= [...this.#inOrder];
  }

  /** Those that will expire. */
  get expiring(): Piece[] {
    this.effort += this.#expiring.size * EFFORT.listed;
    return [...this.#expiring];
  }

  /** Those of one kind, in the same order. */
  of(kind: PieceKind): readonly Piece[] {
    const byCell = this.#byKind.get(kind);
    this.effort += (byCell?.size ?? 0) * EFFORT.listed;
    return byCell?.size ? [...byCell.values()] : NONE;
  }

  /** The first piece on a cell whose kind passes a test. */
  find(cell: number, accepts: (kind: PieceKind) => unknown): Piece | undefined {
    this.effort += EFFORT.look;
    for (const byCell of this.#byKind.values()) {
      const piece = byCell.get(cell);
      if (piece && accepts(piece.kind)) return piece;
    }
  }

  /** Adds a piece to a cell that has none of its kind. */
  add(piece: Piece): void {
    const { kind, cell, expiresAt } = piece;
    this.#prepareChange();
    if (!this.#byKind.has(kind)) this.#byKind.set(kind, new Map());
    this.#byKind.get(kind)!.set(cell, piece);
    this.#inOrder.add(piece);
    if (expiresAt < Infinity) this.#expiring.add(piece);
    if (kind.holdsApple) this.heldApples++;
  }

  /** Removes a piece, if it is there. */
  delete(piece: Piece): void {
    this.#prepareChange();
    if (!this.#inOrder.delete(piece)) return;
    this.#byKind.get(piece.kind)!.delete(piece.cell);
    this.#expiring.delete(piece);
    if (piece.kind.holdsApple) this.heldApples--;
  }

  /** A set with the same pieces. It costs nothing until either changes. */
  copy(): PieceSet {
    const copy = new PieceSet();
    copy.heldApples = this.heldApples;
    copy.#inOrder = this.#inOrder;
    copy.#expiring = this.#expiring;
    copy.#byKind = this.#byKind;
    copy.#list = this.#list;
    copy.#isShared = this.#isShared = true;
    return copy;
  }

  #prepareChange(): void {
    this.effort += EFFORT.change;
    this.#list = undefined;
    if (!this.#isShared) return;
    this.#inOrder = new Set(this.#inOrder);
    this.#expiring = new Set(this.#expiring);
    this.#byKind = new Map([...this.#byKind].map(([kind, byCell]) => [kind, new Map(byCell)]));
    this.#isShared = false;
  }
}
