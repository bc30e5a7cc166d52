import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rooms } from '../support/floors.js';
import { withBrowser } from './page.js';

const openFile = (ui, name, text) =>
  ui.page.setInputFiles('#floor-file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

withBrowser('the route, walk and shuffle views', (test) => {
  test('places and turns the ends, paints walls and sets the longest step', async (ui) => {
    await ui.open('route');
    await ui.press('Clear');
    await ui.page.check('[value=goal]');
    await ui.drag([1, 8]);
    await ui.says('commands', /^F3 F3 F1 R R$/);
    await ui.drag([1, 8]);
    await ui.says('commands', /^F3 F3 F1 L$/);
    await ui.page.selectOption('#goal-faces', 'any way');
    await ui.page.selectOption('#start-faces', 'south');
    await ui.type('max-step', 1024);
    assert.equal(await ui.text('commands'), 'L F7');
    await ui.page.check('[value=start]');
    await ui.drag([1, 1], [5, 8]);
    await ui.says('commands', /^R R F4$/);
    await ui.page.check('[value=walls]');
    await ui.drag([3, 1], [3, 20]);
    await ui.says('headline', 'No route');
    await ui.press('Random floor');
    await ui.says('headline', /commands/);
  });

  test('opens a 1024x1024 map file, zooms, pans, and copies a request that runs', async (ui) => {
    await ui.open('route');
    const rows = rooms(1024, 32);
    await openFile(
      ui,
      '<b>city.map',
      `type octile\r\nheight 1024\r\nwidth 1024\r\nmap\r\n${rows.join('\r\n')}`,
    );
    await ui.says('detail', /to row 102\d, column \d+/);
    assert.match(
      await ui.text('notice'),
      /^Opened <b>city.map, 1024 by 1024.*not kept in the link/,
    );

    await ui.press('Step forward');
    const whole = await ui.pixels();
    await ui.press('Zoom in');
    const zoomed = await ui.pixels();
    await ui.page.check('[value=pan]');
    assert.match(await ui.text('progress'), /^1 of/);
    await ui.drag([500, 500], [300, 300]);
    assert.equal(new Set([whole, zoomed, await ui.pixels()]).size, 3);

    const { stdout } = spawnSync('sh', { input: await ui.copy('curl'), encoding: 'utf8' });
    await ui.says('headline', `${JSON.parse(stdout).count.toLocaleString('en')} commands`);
  });

  test('says what is wrong with a file', async (ui) => {
    await ui.open('route');
    await openFile(ui, 'notes.map', '..\n.?');
    await ui.says('notice', /notes.map was not opened.*Line 2/);
  });

  test('walks', async (ui) => {
    await ui.open('walk');
    assert.equal(await ui.text('headline'), 'Ends at row 3, column 4');
    await ui.type('walk-size', 2);
    await ui.type('walk-moves', 'd,d,r');
    assert.deepEqual(
      [await ui.text('headline'), await ui.text('commands')],
      ['Ends at row 2, column 2', 'D D R'],
    );
  });

  test('shuffles', async (ui) => {
    await ui.open('shuffle');
    await ui.type('shuffle-moves', 'C');
    await ui.drag([3, 2]);
    await ui.says('headline', 'Ends at row 2, column 1');
  });
});
