// Servers run on one core, and whatever loads them on the other.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { cpuSeconds, launch, program, root } from '../support/program.js';
import { wrk } from '../support/wrk.js';

export const [SERVER_CPU, CLIENT_CPU] = ['0', '1'];
export const ROUNDS = 9;

export const baseline = (name) => resolve(root, process.env.BASELINES ?? 'build/bench', name);
export const startPinned = (...command) => launch(['taskset', '-c', SERVER_CPU, ...command]);
export const startGridbot = () => startPinned(program, 'serve', '--port', '0');
export const runPinned = (command, input) =>
  execFileSync('taskset', ['-c', SERVER_CPU, command], { input, encoding: 'utf8' }).trim();

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const micros = (seconds) =>
  `${Number((seconds * 1e6).toPrecision(3)).toLocaleString('en')} µs`;

// Each round is a pair of times, the baseline's and gridbot's, taken one after the other.
export function compare(rounds) {
  const ratio = median(rounds.map(([theirs, ours]) => theirs / ours));
  const times = [0, 1].map((side) => micros(median(rounds.map((round) => round[side]))));
  return { ratio, cells: [...times, `${ratio.toFixed(2)}x`] };
}

export function printTable(title, header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

export async function fetchText(server, path, body, headers = {}) {
  const text = typeof body === 'object' ? JSON.stringify(body) : body;
  const reply = await fetch(server.url + path, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: text,
  });
  return reply.text();
}

export const fetchJson = async (...request) => JSON.parse(await fetchText(...request));

// The server's CPU seconds for each request.
export async function underLoad(server, requests, { refusals = false, ...options } = {}) {
  const before = cpuSeconds(server.pid);
  const load = await wrk(server.port, requests, { cpus: CLIENT_CPU, ...options });
  assert.equal(load.broken, 0);
  assert.equal(load.refused, refusals ? load.requests : 0);
  return (cpuSeconds(server.pid) - before) / load.requests;
}

export async function generated(server, problem, query, count) {
  const cases = [];
  for (let seed = 0; seed < count; seed++) {
    cases.push(await fetchJson(server, `/v1/${problem}/generate?seed=${seed}&${query}`));
  }
  return cases;
}
