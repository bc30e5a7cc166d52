import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertHas, withService } from '../support/client.js';
import { times } from '../support/floors.js';
import { emptyFloor, line, pose, winding } from '../support/samples.js';

const empties = (count) => times(count, () => ({}));
const openFloor = (side) => times(side, () => '.'.repeat(side));

withService('batches', [], (api) => {
  it('keep the order, and let a bad case fail alone', async () => {
    const cases = [{ grid: winding.grid }, { grid: ['#', '?'] }, null, {}, { grid: line.grid }];
    const { results } = await api.answer('trace/batch', { cases });
    assert.deepEqual([results[0], results[4]], [winding.answer, line.answer]);
    assertHas(results[1].error, { code: 'invalid_cell', pointer: '/cases/1/grid/1' });
    assertHas(results[2].error, { code: 'invalid_field', pointer: '/cases/2' });
    assertHas(results[3].error, { code: 'invalid_field', pointer: '/cases/3/grid' });
    assert.deepEqual(await api.answer('trace/batch', { cases: [] }), { results: [] });
  });

  it('share a field with each case that does not give its own', async () => {
    const cases = [{}, { size: 2 }, { size: null, moves: 'D' }, {}];
    const { results } = await api.answer('walk/batch', { size: 9, cases, moves: 'RRR' });
    assert.deepEqual(
      results.map(({ end }) => [end.row, end.col]),
      [
        [1, 4],
        [1, 2],
        [2, 1],
        [1, 4],
      ],
    );
  });

  it('point at the shared field when a case fails on it', async () => {
    const shared = { grid: ['..'], start: pose(1, 2), goal: pose(1, 1) };
    const cases = [{ grid: ['.'] }, { start: pose(9, 9) }, { starts: 1 }];
    const { results } = await api.answer('route/batch', { ...shared, cases });
    const pointers = results.map(({ error }) => error.pointer);
    assert.deepEqual(pointers, ['/start', '/cases/1/start', '/cases/2/starts']);
  });

  it('fail whole on what is wrong in itself', async () => {
    const ring = ['##...', '##...', '.....', '.....', '.....'];
    for (const [operation, body, code, pointer] of [
      ['walk', { size: 0, cases: [{ size: 1, moves: '' }] }, 'size_out_of_range', '/size'],
      ['walk', { sise: 5, cases: [] }, 'invalid_field', '/sise'],
      ['walk', { size: 5, moves: '' }, 'invalid_field', '/cases'],
      ['walk', { cases: {} }, 'invalid_field', '/cases'],
      ['walk', '{"cases":[],"cases":[]}', 'invalid_field', '/cases'],
      ['route', { grid: ['.', '?'], cases: [] }, 'invalid_cell', '/grid/1'],
      ['route', { start: pose(0, 1), cases: [] }, 'position_out_of_range', '/start'],
      ['trace/verify', { grid: ring, cases: [{ answer: '' }] }, 'trail_loop', '/grid'],
    ]) {
      await api.refuses(`${operation}/batch`, body, code, { pointer });
    }
  });

  it('take 10,000 cases and no more', async () => {
    const shared = { grid: openFloor(128), start: pose(1, 1), goal: pose(1, 2) };
    const { results } = await api.answer('route/batch', { ...shared, cases: empties(10_000) });
    assert.equal(results.filter(({ commands }) => commands === 'F1').length, 10_000);
    await api.refuses('route/batch', { ...shared, cases: empties(10_001) }, 'limit_exceeded');
  });

  it('count shared fields towards the work of every case that uses them', async () => {
    const shared = { grid: openFloor(1024), start: pose(1, 1), goal: pose(1, 2) };
    assert.equal(
      (await api.answer('route/batch', { ...shared, cases: empties(256) })).results.length,
      256,
    );
    const own = times(300, () => ({ grid: ['..'] }));
    assert.equal((await api.answer('route/batch', { ...shared, cases: own })).results.length, 300);
    const floor = { ...emptyFloor(1024), trail: false };
    for (const [operation, fields, count] of [
      ['route', shared, 257],
      ['simulate', floor, 257],
      ['simulate', { ...floor, height: 1, commands: 'F1023 LL '.repeat(100) }, 10_000],
      ['walk', { size: 5, moves: 'R'.repeat(30_000) }, 10_000],
      ['shuffle', { start: pose(1, 1), moves: 'A'.repeat(30_000) }, 10_000],
      ['trace/verify', { grid: line.grid, answer: `1 1\n>\n${'ALL'.repeat(10_000)}` }, 10_000],
    ]) {
      const body = { ...fields, cases: empties(count) };
      await api.refuses(`${operation}/batch`, body, 'limit_exceeded', { detail: /work/ });
    }
  });

  it('refuse a reply over 64 MiB, whole', async () => {
    const body = { ...emptyFloor(1024), cases: empties(64) };
    await api.refuses('simulate/batch', body, 'limit_exceeded', { detail: /reply/ });
  });
});
