import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withService } from '../support/client.js';
import { solveRoute, solveTrace } from './solutions.js';

const mistakes = {
  trace: [
    'looking two cells ahead but not at the one between',
    'not wrapping the heading',
    'swapping left and right',
    'swapping height and width',
    'letting a negative index wrap to the far edge',
    'making a needless first turn',
  ],
  route: ['jumping walls', 'stopping at a seen cell', "ignoring the goal's heading"],
};

withService('seeds 0 to 19', [], (api) => {
  async function failures(problem, mistake) {
    let count = 0;
    for (let seed = 0; seed < 20; seed++) {
      const { request, answer } = await api.generate(problem, `seed=${seed}`);
      const { text } = await api.get(`/v1/${problem}/generate?seed=${seed}`, {
        accept: 'text/plain',
      });
      if (problem === 'route') {
        count += solveRoute(text, mistake) !== answer.count;
      } else {
        const body = { ...request, answer: solveTrace(text, mistake) };
        count += (await api.answer('trace/verify', body)).verdict !== 'accepted';
      }
    }
    return count;
  }

  for (const [problem, list] of Object.entries(mistakes)) {
    it(`pass a right ${problem} solution`, async () => assert.equal(await failures(problem), 0));
    for (const mistake of list) {
      it(`catch ${mistake}`, async () => assert.notEqual(await failures(problem, mistake), 0));
    }
  }
});
