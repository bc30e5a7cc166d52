/** @typedef {import('./api.js').Cell} Cell */

const SET = '#1@OTW';

/** @param {string} word such as 1.0, which is one cell in a row of its kind */
const isDecimal = (word) => /^\d+(\.\d*)?$/.test(word);

/** Cells that are set (marked, or a wall) or clear. */
export class Grid {
  /** Goes up with every change, so that a drawing of it can be kept. */
  version = 0;

  /**
   * @param {number} height
   * @param {number} width
   * @param {(row: number, col: number) => boolean} [isSet] from 0
   */
  constructor(height, width, isSet = () => false) {
    this.height = height;
    this.width = width;
    this.cells = new Uint8Array(height * width);
    for (let i = 0; i < this.cells.length; i++) {
      this.cells[i] = Number(isSet(Math.floor(i / width), i % width));
    }
  }

  /** @param {string[]} rows */
  static fromRows(rows) {
    return new Grid(rows.length, rows[0].length, (row, col) => SET.includes(rows[row][col]));
  }

  /**
   * For text that the service has accepted, where the rows are what follows any header.
   * @param {string} text
   */
  static fromText(text) {
    const lines = text
      .split(/[\r\n]/)
      .map((line) => line.split(/[\s,]+/).filter(Boolean))
      .map((words) =>
        (words.length > 1 && words.every(isDecimal) && words.join().includes('.')
          ? words.map(Number)
          : words
        ).join(''),
      )
      .filter(Boolean);
    const width = lines[lines.length - 1].length;
    const header = lines.findLastIndex(
      (line) => line.length !== width || /[^.#01GSE@OTW]/.test(line),
    );
    return Grid.fromRows(lines.slice(header + 1));
  }

  /**
   * Undoes `pack`, and throws on anything else.
   * @param {string} packed
   * @param {number} minSide
   * @param {number} maxSide
   */
  static unpack(packed, minSide, maxSide) {
    const [, ...parts] = /^(\d+)x(\d+)\.([\w-]*)$/.exec(packed) ?? [];
    const [height, width] = parts.map(Number);
    const bytes = atob(parts[2].replaceAll('-', '+').replaceAll('_', '/'));
    const fits = [height, width].every((side) => side >= minSide && side <= maxSide);
    if (!fits || bytes.length !== Math.ceil((height * width) / 8)) throw new RangeError(packed);
    return new Grid(height, width, (row, col) => {
      const index = row * width + col;
      return ((bytes.charCodeAt(index >> 3) >> (index & 7)) & 1) === 1;
    });
  }

  /** A bit a cell, safe in a URL. */
  pack() {
    const bytes = new Uint8Array(Math.ceil(this.cells.length / 8));
    this.cells.forEach((cell, index) => (bytes[index >> 3] |= cell << (index & 7)));
    const text = btoa(String.fromCharCode(...bytes));
    return `${this.height}x${this.width}.${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  }

  toRows() {
    const [clear, set] = ['.', '#'].map((symbol) => symbol.charCodeAt(0));
    const text = new TextDecoder().decode(this.cells.map((cell) => (cell ? set : clear)));
    return Array.from({ length: this.height }, (_, row) =>
      text.slice(row * this.width, (row + 1) * this.width),
    );
  }

  /** @param {Cell} cell */
  contains({ row, col }) {
    return row >= 1 && row <= this.height && col >= 1 && col <= this.width;
  }

  /** @param {Cell} cell */
  isSet(cell) {
    return this.contains(cell) && this.cells[(cell.row - 1) * this.width + cell.col - 1] === 1;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} value
   */
  set({ row, col }, value) {
    this.cells[(row - 1) * this.width + col - 1] = Number(value);
    this.version++;
  }

  /**
   * @param {number} height
   * @param {number} width
   */
  resized(height, width) {
    return new Grid(height, width, (row, col) => this.isSet({ row: row + 1, col: col + 1 }));
  }
}
