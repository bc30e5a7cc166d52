// All that a page needs in order to call gridbot.

/**
 * @typedef {'north' | 'east' | 'south' | 'west'} Orientation
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {Cell & { orientation?: Orientation }} Pose
 * @typedef {{ start: Pose, commands: string, count: number, end: Pose, poses: Pose[] }} Drive
 * @typedef {{ title: string, detail: string, code: string, line?: number, cells?: Cell[] }} Problem
 */

/** @type {Orientation[]} */
export const ORIENTATIONS = ['north', 'east', 'south', 'west'];

/** The most commands that the service lists poses for. */
export const MAX_POSES = 10_000;

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.line ? `Line ${problem.line}: ${problem.detail}` : problem.detail);
    this.problem = problem;
  }
}

/**
 * Relative to the page, so that it works under any prefix behind a proxy.
 * @param {string} path
 */
export function urlOf(path) {
  const url = new URL(`v1/${path}`, document.baseURI);
  url.username = url.password = ''; // fetch refuses them, and they have no place in a snippet
  return url.href;
}

/**
 * POSTs JSON or judge text, or GETs if there is no body. An aborted call never resolves.
 * @param {string} path
 * @param {object | string | undefined} body
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function call(path, body, signal) {
  const response = await fetch(urlOf(path), {
    method: body === undefined ? 'GET' : 'POST',
    headers: { Accept: 'application/json' },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    signal,
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  signal.throwIfAborted();
  if (response?.ok && reply) return reply;
  throw new Refusal(
    reply?.code
      ? reply
      : {
          code: 'unreachable',
          title: 'Cannot reach gridbot',
          detail: 'Check that the service is running, then change anything to try again.',
        },
  );
}
