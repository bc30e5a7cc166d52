import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withService } from '../support/client.js';
import { pose, savedForms, titled } from '../support/samples.js';

withService('walk and shuffle', [], (api) => {
  for (const [name, save] of Object.entries(savedForms)) {
    it(`read text ${name}`, async () => {
      for (const [operation, text, answer] of [
        ['walk', '5\nR R R U d d\n', '3 4\n'],
        ['walk', '5\n', '1 1\n'],
        ['shuffle', '1 1\n2\nA d\n', '2 1\n'],
        ['shuffle', '3 2\n0\n', '3 2\n'],
      ]) {
        assert.equal(await api.answer(operation, save(text)), answer);
        assert.equal(await api.answer(operation, save(titled(text))), answer);
      }
    });
  }

  it('answer in JSON', async () => {
    const walk = await api.answer('walk', { size: 2, moves: 'r, r, d L' });
    assert.deepEqual(walk, { end: { row: 2, col: 1 }, ignored: 1 });
    const shuffle = await api.answer('shuffle', { start: pose(4, 2), moves: 'db' });
    assert.deepEqual(shuffle, { end: { row: 3, col: 2 } });
  });

  it('give bad input its code and place', async () => {
    for (const [operation, body, code, expected] of [
      ['walk', '2000', 'size_out_of_range', { line: 1 }],
      ['walk', 'R R\n5\nD\n', 'malformed_text', { line: 1 }],
      ['walk', '5\nR X\n', 'invalid_field', { line: 2, command: 2 }],
      ['walk', '5\nR\nD\n', 'malformed_text', { line: 3 }],
      ['walk', '5R R R U D D', 'malformed_text', { detail: /--data-binary/ }],
      ['walk', { size: 5, moves: 'RRA' }, 'invalid_field', { pointer: '/moves', command: 3 }],
      ['shuffle', '1 1\n3\nAD\n', 'size_mismatch', { line: 2 }],
      ['shuffle', '1 3\n1\nA\n', 'position_out_of_range', { line: 1 }],
      ['shuffle', '1 1\nAD\n', 'malformed_text', { line: 2 }],
      ['shuffle', '1 12AD', 'malformed_text', { detail: /--data-binary/ }],
      ['shuffle', { start: pose(5, 1), moves: '' }, 'position_out_of_range', { pointer: '/start' }],
      [
        'shuffle',
        { start: pose(1, 1, 'N'), moves: '' },
        'invalid_field',
        { pointer: '/start/orientation' },
      ],
    ]) {
      await api.refuses(operation, body, code, expected);
    }
  });
});
