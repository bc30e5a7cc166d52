// A request as code to copy.
import { urlOf } from './api.js';
import { byId, onClick } from './dom.js';

/** Far below the size at which a shell refuses an argument. */
const LONGEST_ARGUMENT = 20_000;

/** @type {Record<string, string>} */
const code = { curl: '', fetch: '' };

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} path
 * @param {object} body
 */
export function showRequest(path, body) {
  const json = JSON.stringify(body);
  const data = json.length > LONGEST_ARGUMENT ? `@- <<'JSON'\n${json}\nJSON` : shellQuoted(json);
  code.curl = `curl ${shellQuoted(urlOf(path))} \\\n  --data-binary ${data}`;
  code.fetch = [
    `const response = await fetch(${JSON.stringify(urlOf(path))}, {`,
    `  method: "POST",`,
    `  body: JSON.stringify(${json}),`,
    `});`,
    `const reply = await response.json();`,
  ].join('\n');
  for (const [id, text] of Object.entries(code)) {
    const isLong = json.length > LONGEST_ARGUMENT;
    byId(id, HTMLPreElement).textContent = isLong
      ? `${text.slice(0, 200)}…\n(Copy takes all of it.)`
      : text;
    byId(`copy-${id}`, HTMLButtonElement).textContent = 'Copy';
  }
}

// navigator.clipboard is missing on plain HTTP, which is how a classroom's server is reached.
for (const id of Object.keys(code)) {
  onClick(`copy-${id}`, () => {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData('text/plain', code[id]);
      event.preventDefault();
      byId(`copy-${id}`, HTMLButtonElement).textContent = 'Copied';
    };
    getSelection()?.selectAllChildren(byId(id, HTMLPreElement));
    document.addEventListener('copy', fill);
    document.execCommand('copy');
    document.removeEventListener('copy', fill);
    getSelection()?.removeAllRanges();
  });
}
