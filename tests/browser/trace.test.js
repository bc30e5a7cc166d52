import assert from 'node:assert/strict';
import { judgeText, line, titled, winding } from '../support/samples.js';
import { withBrowser } from './page.js';

withBrowser('the trace view', (test) => {
  test('opens on a solved example', async (ui) => {
    assert.equal(await ui.text('commands'), winding.answer.commands);
    assert.equal(await ui.text('headline'), '36 commands');
  });

  test('solves as a mouse paints and erases', async (ui) => {
    await ui.press('Clear');
    await ui.drag([2, 2], [2, 8]);
    await ui.drag([3, 8], [4, 8]);
    await ui.says('commands', /^AAARA$/);
    await ui.drag([2, 2], [2, 3]);
    await ui.says('commands', /^AARA$/);
  });

  test(
    'paints by touch',
    async (ui) => {
      await ui.press('Clear');
      for (const row of [1, 2, 3]) await ui.page.touchscreen.tap(...(await ui.centre(row, 14)));
      await ui.says('detail', 'Start at row 1, column 14, facing south.');
    },
    { hasTouch: true, viewport: { width: 375, height: 700 } },
  );

  test('paints by keyboard', async (ui) => {
    await ui.press('Clear');
    for (const key of ['ArrowDown', 'Space', 'Shift+ArrowRight', 'Shift+ArrowRight']) {
      await ui.page.press('#board', key);
    }
    await ui.says('detail', 'Start at row 2, column 1, facing east.');
    assert.equal(await ui.text('cursor'), 'At row 2, column 3: marked');
  });

  test('starts a new stroke with Shift and an arrow, whatever the last one did', async (ui) => {
    await ui.drag([1, 8]);
    await ui.press('Clear');
    for (const key of ['Shift+ArrowDown', 'Shift+ArrowDown']) await ui.page.press('#board', key);
    await ui.says('detail', 'Start at row 1, column 8, facing south.');
  });

  test(
    'paints nothing for a click on a row number, or for a pinch',
    async (ui) => {
      await ui.drag([5, 0.3]);
      const [[x, y], touch] = [await ui.centre(5, 7), await ui.cdp()];
      const whole = await ui.pixels();
      for (const [type, gap] of [['touchStart', 20], ['touchMove', 60], ['touchEnd']]) {
        const touchPoints = gap
          ? [
              { x: x - gap, y },
              { x: x + gap, y },
            ]
          : [];
        await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await ui.settled();
      assert.notEqual(await ui.pixels(), whole);
      assert.equal(await ui.text('headline'), '36 commands');
    },
    { hasTouch: true },
  );

  test('undoes a resize, a clear and a change of view with Back', async (ui) => {
    for (const change of [
      () => ui.type('map-width', 13),
      () => ui.press('Clear'),
      () => ui.open('walk'),
    ]) {
      await change();
      await ui.settled();
      assert.notEqual(await ui.text('headline'), '36 commands');
      await ui.page.goBack();
      await ui.says('headline', '36 commands');
    }
  });

  test('resizes from 5 to 25, and draws a random map', async (ui) => {
    for (const [id, side] of [
      ['map-height', 25],
      ['map-width', 5],
      ['map-width', 4],
      ['map-height', 26],
    ]) {
      await ui.type(id, side);
    }
    await ui.press('Random map');
    await ui.says('headline', /^\d+ commands$/);
    assert.equal(
      await ui.page.getAttribute('#board', 'aria-label'),
      'Map of 25 rows and 5 columns',
    );
  });

  test('loads pasted text, and keeps the map if the text is bad', async (ui) => {
    await ui.paste(titled(judgeText(line.grid)).replace(/[.#]/g, '$& '));
    assert.equal(await ui.text('commands'), 'AAA');
    await ui.paste(line.grid.join('\n').replace(/./g, (cell) => (cell === '#' ? '1.0,' : '0.0,')));
    assert.equal(await ui.text('commands'), 'AAA');
    await ui.paste('5 5\n<img src=x>');
    assert.match(await ui.text('notice'), /Line 2.*"<"/);
    assert.equal(await ui.text('commands'), 'AAA');
  });

  test('highlights the cells of an impossible map, and says why', async (ui) => {
    await ui.paste('11100\n01000\n00000\n00000\n00000');
    assert.equal(await ui.text('headline'), 'The trail branches');
    await ui.pixels();
    const isRed = async (row, col) =>
      ui.page.$eval(
        '#board',
        (canvas, [x, y]) => {
          const { left, top } = canvas.getBoundingClientRect();
          const [red, green] = canvas
            .getContext('2d')
            .getImageData(x - left - 20, y - top, 1, 1).data;
          return red > 2 * green;
        },
        await ui.centre(row, col),
      );
    assert.deepEqual([await isRed(1, 2), await isRed(1, 3)], [true, false]);
  });

  test('never lets a late reply overwrite a newer one', async (ui) => {
    // This fetch cannot be aborted, and holds its first reply until it is told.
    await ui.page.evaluate(() => {
      const real = window.fetch;
      window.fetch = async (url, options) => {
        window.fetch = real;
        const text = await (await real(url, { ...options, signal: undefined })).text();
        await new Promise((resolve) => (window.release = resolve));
        return { ok: false, json: async () => JSON.parse(text) };
      };
    });
    await ui.drag([9, 1]);
    await ui.page.waitForFunction(() => window.release);
    await ui.page.waitForSelector('.working');
    await ui.press('Clear');
    await ui.drag([1, 1], [1, 3]);
    await ui.says('headline', '1 command');
    await ui.page.evaluate(() => window.release());
    await ui.pixels();
    assert.equal(await ui.text('headline'), '1 command');
  });

  test('plays, pauses, steps and scrubs, with the current command lit', async (ui) => {
    const lit = () =>
      ui.page.$eval('mark', (mark) => mark.previousSibling.data + `[${mark.textContent}]`);
    const atStart = await ui.pixels();
    await ui.press('Step forward');
    await ui.press('Step forward');
    assert.equal(await lit(), 'A[R]');
    assert.notEqual(await ui.pixels(), atStart);
    await ui.page.fill('#scrub', '5');
    await ui.press('Step back');
    assert.equal(await lit(), 'ARA[L]');
    await ui.press('Play');
    await ui.press('Pause');
    assert.equal(await ui.text('play'), 'Play');
    await ui.page.selectOption('#speed', { label: '100×' });
    await ui.press('Play');
    await ui.says('progress', '36 of 36');
  });

  test('plays by itself only where motion is welcome', async (ui) => {
    assert.equal(await ui.text('play'), 'Play');
    await ui.page.emulateMedia({ reducedMotion: 'no-preference' });
    await ui.page.reload();
    await ui.says('play', 'Pause');
  });

  test('checks an answer, and runs it up to the command that goes wrong', async (ui) => {
    await ui.paste(judgeText(line.grid));
    await ui.open('check');
    for (const [printed, headline, progress] of [
      ['1 7\n<\nAAA', 'Accepted', '0 of 3'],
      ['1 1\n>\nARAA', 'Off the trail', 'Fails at 3 of 4'],
      ['1 1\n>\nAAAA', 'Off the grid', 'Fails at 4 of 4'],
      [`1 1\n>\nAAA${'L'.repeat(12_000)}`, 'Too many commands', '0 of 12003'],
    ]) {
      await ui.type('printed', printed);
      assert.deepEqual(
        [await ui.text('headline'), await ui.text('progress')],
        [headline, progress],
      );
    }
    await ui.type('printed', '0 0\n>\nA');
    assert.equal(await ui.page.isDisabled('#play'), true);
  });
});
