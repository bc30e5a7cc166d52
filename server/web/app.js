import { checkpoint, notify, show } from './stage.js';
import { check } from './views/check.js';
import { shuffle, walk } from './views/moves.js';
import { route } from './views/route.js';
import { trace } from './views/trace.js';

const views = [trace, check, route, walk, shuffle];
const tabs = [...document.querySelectorAll('nav button')];

/** @param {string | null} name */
const viewNamed = (name) => views.find((view) => view.name === name) ?? trace;

/** @param {import('./stage.js').View} view */
function open(view) {
  for (const tab of tabs) tab.ariaCurrent = tab.getAttribute('value') === view.name ? 'page' : null;
  for (const part of document.querySelectorAll('[data-views]')) {
    part.toggleAttribute('hidden', !part.matches(`[data-views~="${view.name}"]`));
  }
  show(view);
}

function openLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const view = viewNamed(link.get('view'));
  let notice;
  try {
    notice = view.load(link);
  } catch {
    notice = 'This link is damaged, so some of what it held could not be restored.';
  }
  open(view);
  if (notice) notify(notice);
}

for (const tab of tabs) {
  tab.addEventListener('click', () => {
    checkpoint();
    open(viewNamed(tab.getAttribute('value')));
  });
}
addEventListener('popstate', openLink);
openLink();
