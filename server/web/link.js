// Reads the parts of a link. Each leaves a missing part alone, and throws on a damaged one.
import { ORIENTATIONS } from './api.js';

/** @typedef {import('./api.js').Pose} Pose */

/** Floors larger than this each way are left out of the URL. */
export const LARGEST_LINKED = 100;

/**
 * @param {string | null} text
 * @param {number} high
 * @param {number} otherwise
 */
export function readCount(text, high, otherwise) {
  if (text === null) return otherwise;
  if (!/^[1-9]\d*$/.test(text) || Number(text) > high) throw new RangeError(text);
  return Number(text);
}

/** @param {Pose} pose */
export const writePose = ({ row, col, orientation }) =>
  [row, col, orientation].filter(Boolean).join('.');

/**
 * @param {string | null} text
 * @param {{ height: number, width: number }} grid
 * @param {Pose} otherwise
 * @returns {Pose}
 */
export function readPose(text, { height, width }, otherwise) {
  if (text === null) return otherwise;
  const [row, col = '', name] = text.split('.');
  const orientation = ORIENTATIONS.find((known) => known === name);
  if (orientation !== name) throw new RangeError(text);
  return { row: readCount(row, height, 1), col: readCount(col, width, 1), orientation };
}
