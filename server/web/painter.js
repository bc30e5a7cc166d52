// Draws a scene. One unit is one cell, and the centre of a cell is at its row and column.
import { ORIENTATIONS } from './api.js';

/**
 * @typedef {import('./api.js').Cell} Cell
 * @typedef {import('./api.js').Pose} Pose
 * @typedef {import('./grid.js').Grid} Grid
 *
 * @typedef {object} Scene
 * @property {Grid} grid
 * @property {'marked' | 'wall'} fill what a set cell is
 * @property {boolean} [bowls] a bowl stands on every cell
 * @property {{ name: string, pose: Pose }[]} [markers]
 * @property {Cell[]} [faults]
 * @property {Pose[]} [path] the start, then the pose after each command
 * @property {number} [position] along the path; between two poses while the robot moves
 *
 * @typedef {{ scale: number, left: number, top: number }} Camera in CSS pixels
 */

/** Around the map, for the numbers of its rows and columns, in CSS pixels. */
export const MARGIN = 18;

/** @param {string} name */
const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {Pose} pose */
const quarters = ({ orientation }) => (orientation ? ORIENTATIONS.indexOf(orientation) : 0);

/** @type {WeakMap<Grid, { key: string, image: OffscreenCanvas }>} */
const images = new WeakMap();

/**
 * A pixel a cell, kept between frames, so that a million cells cost one drawImage.
 * @param {Scene} scene
 */
function imageOf({ grid, fill }) {
  const key = `${grid.version} ${colour(fill)}`;
  const kept = images.get(grid);
  if (kept?.key === key) return kept.image;
  const data = new ImageData(grid.width, grid.height);
  const channels = [1, 3, 5].map((at) => parseInt(colour(fill).slice(at, at + 2), 16));
  const [pixel] = new Uint32Array(Uint8Array.of(...channels, 255).buffer);
  const pixels = new Uint32Array(data.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = grid.cells[i] * pixel;
  const image = new OffscreenCanvas(grid.width, grid.height);
  image.getContext('2d')?.putImageData(data, 0, 0);
  images.set(grid, { key, image });
  return image;
}

export class Painter {
  /** @param {CanvasRenderingContext2D} pen */
  constructor(pen) {
    this.pen = pen;
    this.pixel = 1; // a CSS pixel, in cells
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Cell} [cursor]
   */
  draw(scene, { scale, left, top }, cursor) {
    const { pen } = this;
    this.pixel = 1 / scale;
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, left - scale / 2, top - scale / 2);
    pen.lineCap = pen.lineJoin = 'round';
    this.#floor(scene);
    this.#numbers(scene.grid, { scale, left, top });
    if (scene.bowls) this.#bowls(scene.grid);
    const { path = [], position = 0 } = scene;
    const robot = path.length > 0 ? this.#path(path, position) : undefined;
    scene.faults?.forEach((cell) => this.#fault(cell));
    scene.markers?.forEach(({ name, pose }) => this.#marker(name[0].toUpperCase(), pose));
    if (robot) this.#robot(robot, path[0].orientation !== undefined);
    if (cursor) {
      this.#stroke('ink', 3 * this.pixel, () => pen.rect(cursor.col - 0.5, cursor.row - 0.5, 1, 1));
    }
  }

  /**
   * @param {string} name
   * @param {number} width
   * @param {() => void} outline
   */
  #stroke(name, width, outline) {
    this.pen.strokeStyle = colour(name);
    this.pen.lineWidth = width;
    this.pen.beginPath();
    outline();
    this.pen.stroke();
  }

  /** @param {Scene} scene */
  #floor(scene) {
    const { pen, pixel } = this;
    const { height, width } = scene.grid;
    pen.fillStyle = colour('floor');
    pen.fillRect(0.5, 0.5, width, height);
    pen.imageSmoothingEnabled = pixel > 1;
    pen.drawImage(imageOf(scene), 0.5, 0.5);
    this.#stroke('line', pixel, () => {
      pen.rect(0.5, 0.5, width, height);
      for (let row = 2; pixel < 1 / 8 && row <= height; row++) pen.rect(0.5, row - 0.5, width, 0);
      for (let col = 2; pixel < 1 / 8 && col <= width; col++) pen.rect(col - 0.5, 0.5, 0, height);
    });
  }

  /**
   * Numbers as many rows and columns as there is room for, along the edges of the canvas.
   * @param {Grid} grid
   * @param {Camera} camera
   */
  #numbers({ height, width }, { scale, left, top }) {
    const { pen } = this;
    const room = (Math.max(height, width) > 99 ? 36 : 16) / scale;
    const every = [1, 2, 5, 10, 20, 50, 100].find((gap) => gap >= room) ?? 200;
    pen.save();
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, pen.canvas.width, MARGIN - 1);
    pen.clearRect(0, 0, MARGIN - 1, pen.canvas.height);
    pen.fillStyle = colour('muted');
    pen.font = '10px system-ui, sans-serif';
    pen.textAlign = 'center';
    for (let n = every; n <= Math.max(height, width); n += every) {
      const [x, y] = [left, top].map((edge) => edge + (n - 0.5) * scale);
      if (n <= width && x > MARGIN) pen.fillText(`${n}`, x, MARGIN - 6);
      if (n <= height && y > MARGIN) pen.fillText(`${n}`, MARGIN / 2 - 1, y + 3.5, MARGIN - 2);
    }
    pen.restore();
  }

  /** @param {Grid} grid */
  #bowls({ cells, width }) {
    cells.forEach((_, index) => {
      const [x, y] = [(index % width) + 1, Math.floor(index / width) + 1];
      this.#stroke('edge', 0.03, () => this.pen.arc(x, y, 0.43, 0, 2 * Math.PI));
    });
  }

  /**
   * Thin ahead of the robot and thick behind it. Returns where the robot is.
   * @param {Pose[]} path
   * @param {number} position
   */
  #path(path, position) {
    const [from, to] = [path[Math.floor(position)], path[Math.ceil(position)]];
    const part = position % 1;
    const turn = ((quarters(to) - quarters(from) + 5) % 4) - 1;
    const robot = {
      row: from.row + (to.row - from.row) * part,
      col: from.col + (to.col - from.col) * part,
      quarters: quarters(from) + turn * part,
    };
    /** @param {Cell[]} cells */
    const through = (cells) => () => cells.forEach(({ row, col }) => this.pen.lineTo(col, row));
    const driven = [...path.slice(0, Math.floor(position) + 1), robot];
    this.#stroke('accent', Math.max(0.05, 2 * this.pixel), through(path));
    this.#stroke('accent', Math.max(0.24, 4 * this.pixel), through(driven));
    return robot;
  }

  /**
   * Draws at a cell, facing up, and never too small to see.
   * @param {Cell} cell
   * @param {number} turns
   * @param {() => void} shape
   */
  #stamp({ row, col }, turns, shape) {
    const size = Math.max(1, 24 * this.pixel);
    this.pen.save();
    this.pen.transform(size, 0, 0, size, col, row);
    this.pen.rotate((turns * Math.PI) / 2);
    shape();
    this.pen.restore();
  }

  /** @param {Cell} cell */
  #fault({ row, col }) {
    const { pen } = this;
    pen.fillStyle = colour('bad');
    pen.fillRect(col - 0.44, row - 0.44, 0.88, 0.88);
    this.#stroke('card', 0.09, () => {
      for (const side of [-0.18, 0.18]) {
        pen.moveTo(col - side, row - 0.18);
        pen.lineTo(col + side, row + 0.18);
      }
    });
  }

  /**
   * @param {string} label
   * @param {Pose} pose
   */
  #marker(label, pose) {
    const { pen } = this;
    const nose = pose.orientation ? 'M-.22 -.28L0 -.58L.22 -.28Z' : '';
    pen.fillStyle = colour('accent');
    this.#stamp(pose, quarters(pose), () =>
      pen.fill(new Path2D(`M.36 0A.36 .36 0 1 1 .36 -.001Z${nose}`)),
    );
    this.#stamp(pose, 0, () => {
      pen.scale(1 / 24, 1 / 24);
      pen.fillStyle = colour('on-accent');
      pen.font = 'bold 11px sans-serif';
      pen.textAlign = 'center';
      pen.fillText(label, 0, 4);
    });
  }

  /**
   * @param {Cell & { quarters: number }} robot
   * @param {boolean} hasHeading
   */
  #robot(robot, hasHeading) {
    const { pen } = this;
    const body = new Path2D(
      hasHeading ? 'M0 -.4L.34 .34L0 .17L-.34 .34Z' : 'M.26 0A.26 .26 0 1 1 .26 -.001Z',
    );
    this.#stamp(robot, robot.quarters, () => {
      pen.fillStyle = colour('robot');
      pen.strokeStyle = colour('ink');
      pen.lineWidth = 0.05;
      pen.fill(body);
      pen.stroke(body);
    });
  }
}
