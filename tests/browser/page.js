// Chromium, and a page object for the playground.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, it } from 'node:test';
import { chromium } from 'playwright-core';
import { withService } from '../support/client.js';

class Playground {
  constructor(page) {
    this.page = page;
  }

  cdp = () => this.page.context().newCDPSession(this.page);
  text = async (id) => (await this.page.textContent(`#${id}`)).trim();
  settled = () => this.page.waitForSelector('#result[aria-busy=false]');
  press = (name) => this.page.getByRole('button', { name, exact: true }).click();

  async says(id, pattern) {
    await this.page.locator(`#${id}`).filter({ hasText: pattern }).waitFor();
  }

  async open(view) {
    await this.page.click(`nav [value=${view}]`);
    await this.settled();
  }

  async type(id, value) {
    await this.page.fill(`#${id}`, `${value}`);
    await this.page.locator(`#${id}`).blur();
    await this.settled();
  }

  async paste(text) {
    if (!(await this.page.isVisible('#map-text'))) await this.page.click('summary');
    await this.page.fill('#map-text', text);
    await this.press('Load');
    await this.settled();
  }

  // Where a cell is on the screen, while the whole map is in view.
  async centre(row, col) {
    const margin = 18;
    const canvas = this.page.locator('#board');
    await canvas.scrollIntoViewIfNeeded();
    const width = Number(/(\d+) columns/.exec(await canvas.getAttribute('aria-label'))[1]);
    const box = await canvas.boundingBox();
    const scale = (box.width - 2 * margin) / width;
    return [box.x + margin + (col - 0.5) * scale, box.y + margin + (row - 0.5) * scale];
  }

  async drag(from, to = from) {
    await this.page.mouse.move(...(await this.centre(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(...to)));
    await this.page.mouse.up();
  }

  async pixels() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.page.$eval('#board', (canvas) => canvas.toDataURL());
  }

  async copy(what) {
    await this.page.click(`#copy-${what}`);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

// Chromium logs every refusal and every failed request, though the page handles them.
const isExpected = (message) =>
  /status of (400|404|405|413|422)|ERR_CONNECTION_REFUSED/.test(message.text()) &&
  message.location().url.includes('/v1/');

// `define` gets a test function whose tests start on the playground, and fail on a console error.
export function withBrowser(name, define) {
  withService(name, [], (api) => {
    let browser;
    before(async () => {
      const executablePath =
        process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
      browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    });
    after(() => browser.close());

    const test = (title, body, options = {}) =>
      it(title, async () => {
        const context = await browser.newContext({
          reducedMotion: 'reduce',
          permissions: ['clipboard-read'],
          ...options,
        });
        const errors = [];
        context.on('weberror', (error) => errors.push(error.error().message));
        context.on('console', (message) => {
          if (message.type() === 'error' && !isExpected(message)) errors.push(message.text());
        });
        const visit = async (url) => {
          const playground = new Playground(await context.newPage());
          await playground.page.goto(url);
          await playground.settled();
          return playground;
        };
        try {
          await body(await visit(api.server.url), visit);
          assert.deepEqual(errors, []);
        } finally {
          await context.close();
        }
      });
    define(test, api);
  });
}
