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
 * @property {(link: URLSearchParams) => string | void} load may return a notice; throws on a damaged link
 * @property {() => Record<string, string>} save
 * @property {() => string} [note] what the user should know of the present state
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
 * @param {Outcome} outcome
 * @param {boolean} autoplay
 */
function present({ headline, detail, tone, faults, script }, autoplay) {
  byId('headline', HTMLElement).textContent = headline;
  byId('headline', HTMLElement).dataset.tone = tone ?? '';
  byId('detail', HTMLElement).textContent = detail;
  board.update({ faults });
  player.load(script, autoplay);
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
  present(outcome, autoplay);
  result.ariaBusy = 'false';
}

function saveLink() {
  history.replaceState(null, '', `#${new URLSearchParams({ view: view.name, ...view.save() })}`);
}

/** Call before a change that wipes out work, so that the browser's Back button undoes it. */
export function checkpoint() {
  saveLink();
  history.pushState(null, '');
}

export function chooseTool() {
  board.use(view.tool());
}

/** Call after any change. A reply to an earlier state is dropped, however late it comes. */
export function refresh({ autoplay = false } = {}) {
  solving.abort();
  loading.abort();
  const { signal } = (solving = new AbortController());
  const scene = view.scene();
  board.update({ markers: [], faults: [], bowls: false, ...scene });
  chooseTool();
  player.retire();
  notify(view.note?.() ?? '');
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
  present({ headline: '', detail: '' }, false);
  refresh({ autoplay: true });
}

/**
 * Fetches a new map, unless the user does something else first. A refusal leaves the old one.
 * @param {(signal: AbortSignal) => Promise<string | void>} fetchMap may return a notice
 * @param {string} source for the message
 */
export async function loadMap(fetchMap, source) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  notify('');
  result.ariaBusy = 'true';
  try {
    const notice = await fetchMap(signal);
    show(view);
    if (notice) notify(`${notice} ${view.note?.() ?? ''}`);
  } catch (error) {
    if (signal.aborted) return;
    const { headline, detail } = outcomeOf(error);
    notify(`${source}: ${headline}. ${detail}`);
    byId('notice', HTMLElement).scrollIntoView({ block: 'nearest' });
    result.ariaBusy = 'false';
  }
}
