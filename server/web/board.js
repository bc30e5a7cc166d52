// The canvas: what part of the scene it shows, and which cell a pointer or the keyboard means.
import { byId, clamp, onClick, placeOf } from './dom.js';
import { Grid } from './grid.js';
import { Painter } from './painter.js';

/**
 * @typedef {import('./api.js').Cell} Cell
 * @typedef {import('./painter.js').Scene} Scene
 * @typedef {(cell: Cell, begins: boolean) => void} Tool
 */

const MAX_CELL = 64;

/** Around the map, for the numbers of its rows and columns, in pixels. */
const MARGIN = 18;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  #canvas = byId('board', HTMLCanvasElement);
  #painter = new Painter(/** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d')));
  /** @type {Scene} */
  #scene = { grid: new Grid(1, 1), fill: 'wall' };
  #camera = { scale: 1, left: 0, top: 0 };
  #fitted = 1;
  #cursor = { row: 1, col: 1 };
  #showsCursor = false;
  #frame = 0;

  /**
   * With no tool, dragging pans.
   * @type {Tool | undefined}
   */
  tool;

  constructor() {
    const canvas = this.#canvas;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#drag(event));
    canvas.addEventListener('keydown', (event) => this.#key(event));
    canvas.addEventListener('focus', () => this.#showCursor(canvas.matches(':focus-visible')));
    canvas.addEventListener('blur', () => this.#showCursor(false));
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    onClick('zoom-in', () => this.#zoom(2));
    onClick('zoom-out', () => this.#zoom(0.5));
    onClick('zoom-fit', () => this.#fit());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#redraw());
    let width = innerWidth;
    addEventListener('resize', () => {
      if (width !== innerWidth) this.#fit(); // a phone's height changes with every scroll
      width = innerWidth;
    });
  }

  /** @param {Partial<Scene>} changes */
  update(changes) {
    const before = this.#scene.grid;
    const { grid } = Object.assign(this.#scene, changes);
    if (grid.height !== before.height || grid.width !== before.width) this.#fit();
    this.#redraw();
  }

  #redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#painter.draw(this.#scene, this.#camera, this.#showsCursor ? this.#cursor : undefined);
    });
  }

  #fit() {
    const canvas = this.#canvas;
    const { height, width } = this.#scene.grid;
    const room = (canvas.parentElement?.clientWidth ?? 0) - 2 * MARGIN;
    const scale = Math.min(room / width, Math.max(innerHeight * 0.68, 320) / height, MAX_CELL);
    const sides = [width, height].map((side) => Math.round(side * scale) + 2 * MARGIN);
    [canvas.width, canvas.height] = sides.map((side) => Math.round(side * devicePixelRatio));
    [canvas.style.width, canvas.style.height] = sides.map((side) => `${side}px`);
    canvas.setAttribute('aria-label', `Map of ${height} rows and ${width} columns`);
    this.#cursor = this.#nearest(this.#cursor);
    this.#camera.scale = this.#fitted = scale;
    this.#pan(0, 0);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    const camera = this.#camera;
    const { height, width } = this.#scene.grid;
    const { clientWidth, clientHeight } = this.#canvas;
    camera.left = clamp(camera.left + right, clientWidth - MARGIN - width * camera.scale, MARGIN);
    camera.top = clamp(camera.top + down, clientHeight - MARGIN - height * camera.scale, MARGIN);
    this.#redraw();
  }

  /** @param {number} factor */
  #zoom(factor, x = this.#canvas.clientWidth / 2, y = this.#canvas.clientHeight / 2) {
    const { scale, left, top } = this.#camera;
    this.#camera.scale = clamp(scale * factor, this.#fitted, MAX_CELL);
    const growth = this.#camera.scale / scale - 1;
    this.#pan((left - x) * growth, (top - y) * growth);
  }

  /**
   * A pinch on a touchpad arrives as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (event.ctrlKey) this.#zoom(2 ** (-event.deltaY / 150), event.offsetX, event.offsetY);
    else if (this.#camera.scale > this.#fitted) this.#pan(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }

  /** @param {Cell} cell */
  #nearest({ row, col }) {
    const { height, width } = this.#scene.grid;
    return { row: clamp(row, 1, height), col: clamp(col, 1, width) };
  }

  /** @param {PointerEvent} event */
  #cellAt({ offsetX, offsetY }) {
    const { scale, left, top } = this.#camera;
    return this.#nearest({
      row: Math.ceil((offsetY - top) / scale),
      col: Math.ceil((offsetX - left) / scale),
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#showCursor(false);
    this.#cursor = this.#cellAt(event);
    this.tool?.(this.#cursor, true);
  }

  /**
   * Visits every cell on the way, so that a quick stroke leaves no gaps.
   * @param {PointerEvent} event
   */
  #drag(event) {
    if (!this.#canvas.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
    if (!this.tool) return this.#pan(event.movementX, event.movementY);
    const to = this.#cellAt(event);
    while (this.#cursor.row !== to.row || this.#cursor.col !== to.col) {
      const { row, col } = this.#cursor;
      this.#cursor =
        Math.abs(to.row - row) > Math.abs(to.col - col)
          ? { row: row + Math.sign(to.row - row), col }
          : { row, col: col + Math.sign(to.col - col) };
      this.tool(this.#cursor, false);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      const { row, col } = this.#cursor;
      this.#cursor = this.#nearest({ row: row + arrow[0], col: col + arrow[1] });
      if (event.shiftKey) this.tool?.(this.#cursor, false);
    } else if (event.key === ' ' || event.key === 'Enter') {
      this.tool?.(this.#cursor, true);
    } else {
      return;
    }
    event.preventDefault();
    this.#showCursor(true);
  }

  /** @param {boolean} shown */
  #showCursor(shown) {
    const cursor = this.#cursor;
    const { scale, left, top } = this.#camera;
    const content = this.#scene.grid.isSet(cursor) ? this.#scene.fill : 'empty';
    byId('cursor', HTMLElement).textContent = shown ? `At ${placeOf(cursor)}: ${content}` : '';
    this.#showsCursor = shown;
    const [x, y] = [left + cursor.col * scale, top + cursor.row * scale];
    const { clientWidth, clientHeight } = this.#canvas;
    if (shown) this.#pan(clamp(x, scale, clientWidth) - x, clamp(y, scale, clientHeight) - y);
    this.#redraw();
  }
}

/**
 * A tool that sets cells, or clears them if the stroke began on a set one.
 * @param {() => Grid} gridOf
 * @param {() => void} changed
 * @returns {Tool}
 */
export function brush(gridOf, changed) {
  let value = true;
  return (cell, begins) => {
    if (begins) value = !gridOf().isSet(cell);
    if (gridOf().isSet(cell) === value) return;
    gridOf().set(cell, value);
    changed();
  };
}
