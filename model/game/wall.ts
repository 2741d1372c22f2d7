/** A solid rectangle of cells. Both corners are included. */
export class Wall {
  /** Takes the upper-left corner, then the lower-right one. */
  constructor(
    /** The left column. */ readonly x1: number,
    /** The top row. */ readonly y1: number,
    /** The right column. */ readonly x2: number,
    /** The bottom row. */ readonly y2: number,
  ) {}

  /** Whether the wall lies on a board of this size with its corners in order. */
  fits(width: number, height: number): boolean {
    const { x1, y1, x2, y2 } = this;
    return Number.isInteger(x1) && Number.isInteger(y1) && Number.isInteger(x2) &&
      Number.isInteger(y2) &&
      0 <= x1 && x1 <= x2 && x2 < width && 0 <= y1 && y1 <= y2 && y2 < height;
  }

  /** The same rectangle with its corners in order. */
  ordered(): Wall {
    const { x1, y1, x2, y2 } = this;
    return new Wall(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
  }

  /** The wall as a line of a level file. */
  toString(): string {
    return `${this.x1} ${this.y1} ${this.x2} ${this.y2}`;
  }
}
