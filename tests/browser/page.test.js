import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import axe from 'axe-core';
import { Client } from '../support/client.js';
import { line } from '../support/samples.js';
import { withBrowser } from './page.js';

const views = ['trace', 'check', 'route', 'walk', 'shuffle'];
const hostile = `'"$(echo no)\`echo no\`\\ <img src=x onerror=alert(1)> &#`;

withBrowser('the whole page', (test, api) => {
  for (const colorScheme of ['light', 'dark']) {
    for (const width of [375, 1280]) {
      test(
        `passes axe-core and fits, ${colorScheme} at ${width} px`,
        async (ui) => {
          await ui.page.evaluate(axe.source);
          await ui.paste('not a map');
          for (const view of [undefined, ...views]) {
            if (view) await ui.open(view);
            const { violations } = await ui.page.evaluate(() => window.axe.run());
            assert.deepEqual(
              violations.map(({ id, nodes }) => `${view} ${id} ${nodes[0].html}`),
              [],
            );
            assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), width);
          }
        },
        { colorScheme, viewport: { width, height: 800 } },
      );
    }
  }

  test('gives curl and fetch code that sends exactly its request', async (ui) => {
    await ui.open('check');
    await ui.type('printed', hostile);
    for (const view of views) {
      const sent = ui.page.waitForResponse(/v1/);
      await ui.open(view);
      const expected = await (await sent).json();
      const curl = execFileSync('sh', { input: await ui.copy('curl'), stdio: 'pipe' });
      assert.deepEqual(JSON.parse(curl), expected);
      const code = `${await ui.copy('fetch')}\nexport default reply;`;
      assert.deepEqual(
        (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default,
        expected,
      );
    }
  });

  test('keeps its state in the URL, as text', async (ui, visit) => {
    await ui.press('Random map');
    await ui.settled();
    const changes = {
      check: () => ui.type('printed', hostile),
      walk: () => ui.type('walk-moves', hostile),
      shuffle: () => ui.drag([4, 2]),
      async route() {
        await ui.type('floor-height', 100);
        await ui.type('floor-width', 100);
        await ui.type('max-step', 7);
        await ui.press('Random floor');
      },
    };
    for (const view of views) {
      await ui.open(view);
      await changes[view]?.();
      await ui.settled();
      await ui.page.waitForTimeout(400);
      const copy = await visit(await ui.page.evaluate(() => location.href));
      for (const id of ['curl', 'detail']) assert.equal(await copy.text(id), await ui.text(id));
      assert.equal(await copy.page.locator('main img').count(), 0);
      await copy.page.close();
    }
  });

  test('restores the longest step from a link whose floor was too large', async (_, visit) => {
    const ui = await visit(`${api.server.url}/#view=route&max_step=7&floor=large`);
    assert.match(await ui.text('notice'), /too large/);
    assert.equal(await ui.page.inputValue('#max-step'), '7');
  });

  test('survives a damaged link', async (_, visit) => {
    for (const hash of [
      'map=9x9.AA',
      'map=%',
      'view=route&start=0.1',
      'view=route&floor=9999x9999.',
      'view=walk&size=<b>',
    ]) {
      const ui = await visit(`${api.server.url}/#${hash}`);
      assert.match(await ui.text('notice'), /damaged/);
      assert.match(await ui.text('headline'), /commands|Ends/);
    }
  });

  test('says so plainly when the service is unreachable', async (_, visit) => {
    const other = await new Client().start();
    const ui = await visit(other.server.url);
    await other.stop();
    await ui.drag([1, 1]);
    await ui.says('headline', 'Cannot reach gridbot');
  });

  test('works from a link that holds a password, and keeps it out of the snippets', async (_, visit) => {
    const ui = await visit(api.server.url.replace('//', '//user:secret@'));
    assert.equal(await ui.text('headline'), '36 commands');
    assert.doesNotMatch(await ui.text('curl'), /secret/);
  });

  test('is served under a strict policy', async () => {
    const policy = (await api.get('/')).headers['content-security-policy'];
    assert.match(policy, /default-src 'none'/);
    assert.doesNotMatch(policy, /unsafe|\*|https?:/);
  });

  test('can be called from another origin, errors included', async ({ page }) => {
    const site = http.createServer((_, reply) => reply.end('Another site'));
    await once(site.listen(0, '127.0.0.1').unref(), 'listening');
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    const send = (method, path, body) =>
      page.evaluate(
        async ([url, options]) => (await fetch(url, options)).json(),
        [
          `${api.server.url}/v1/${path}`,
          {
            method,
            body: JSON.stringify(body),
            headers: { 'Content-Type': 'application/json', 'X-Trace': '1' },
          },
        ],
      );
    assert.deepEqual(await send('POST', 'trace', { grid: line.grid }), line.answer);
    assert.equal(await api.metric('requests_total{operation="trace",status="204"}'), 1);
    assert.equal((await send('POST', 'trace', { grid: [] })).code, 'size_out_of_range');
    assert.equal((await send('POST', 'nowhere', {})).code, 'not_found');
    assert.equal((await send('PUT', 'trace', {})).code, 'method_not_allowed');
    site.close();
  });
});
