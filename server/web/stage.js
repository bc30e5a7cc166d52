// Shows the current view: draws it, asks the service, and keeps the URL in step.
import { Refusal } from './api.js';
import { Board } from './board.js';
import { byId } from './dom.js';
import { Player } from './player.js';
import { showRequest } from './snippets.js';

/**
 * @typedef {object} Outcome
 * @property {string} headline
 * @property {string} detail
 * @property {'good' | 'bad'} [tone]
 * @property {import('./api.js').Cell[]} [faults]
 * @property {import('./player.js').Script} [script]
 *
 * @typedef {object} View
 * @property {string} name
 * @property {(link: URLSearchParams) => void} load throws if the link is damaged
 * @property {() => Record<string, string>} save
 * @property {() => import('./painter.js').Scene} scene
 * @property {() => import('./board.js').Tool | undefined} tool
 * @property {string} path
 * @property {() => object} request
 * @property {(request: any, signal: AbortSignal) => Promise<Outcome>} solve
 */

const board = new Board();
const player = new Player(board);
const result = byId('result', HTMLElement);

/** @type {View} */
let view;
let solving = new AbortController();
let loading = new AbortController();
let solveTimer = 0;
let linkTimer = 0;

/** @param {string} text */
export function notify(text) {
  byId('notice', HTMLElement).textContent = text;
}

/**
 * @param {unknown} error
 * @returns {Outcome}
 */
function outcomeOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return {
    headline: error.problem.title,
    detail: error.message,
    tone: 'bad',
    faults: error.problem.cells,
  };
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} autoplay
 */
async function solve(signal, autoplay) {
  const request = view.request();
  showRequest(view.path, request);
  const outcome = await view
    .solve(request, signal)
    .catch((error) => (signal.aborted ? undefined : outcomeOf(error)));
  if (!outcome || signal.aborted) return;
  const headline = byId('headline', HTMLElement);
  headline.textContent = outcome.headline;
  headline.dataset.tone = outcome.tone ?? '';
  byId('detail', HTMLElement).textContent = outcome.detail;
  board.update({ faults: outcome.faults });
  player.load(outcome.script, autoplay);
  result.ariaBusy = 'false';
}

function saveLink() {
  history.replaceState(null, '', `#${new URLSearchParams({ view: view.name, ...view.save() })}`);
}

/** Call after any change. A reply to an earlier state is dropped, however late it comes. */
export function refresh({ autoplay = false } = {}) {
  solving.abort();
  loading.abort();
  const { signal } = (solving = new AbortController());
  const scene = view.scene();
  board.update({ markers: [], faults: [], bowls: false, ...scene });
  board.tool = view.tool();
  result.ariaBusy = 'true';
  // One request for a burst of cells, and browsers ration changes of URL.
  clearTimeout(solveTimer);
  solveTimer = setTimeout(() => solve(signal, autoplay), scene.grid.cells.length > 1e5 ? 150 : 20);
  clearTimeout(linkTimer);
  linkTimer = setTimeout(saveLink, 300);
}

/** @param {View} next */
export function show(next) {
  view = next;
  player.load(undefined, false);
  refresh({ autoplay: true });
}

/**
 * Fetches a new map, unless the user does something else first. A refusal leaves the old one.
 * @param {(signal: AbortSignal) => Promise<void>} fetchMap
 * @param {string} source for the message
 */
export async function loadMap(fetchMap, source) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  notify('');
  result.ariaBusy = 'true';
  try {
    await fetchMap(signal);
    show(view);
  } catch (error) {
    if (signal.aborted) return;
    const { headline, detail } = outcomeOf(error);
    notify(`${source}: ${headline}. ${detail}`);
    result.ariaBusy = 'false';
  }
}
