import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect } from 'chai';
import { launch } from 'puppeteer-core';

export const FIREFOX = '/usr/bin/firefox-esr';
const XVFB = '/usr/bin/Xvfb';

/**
 * Call first inside a `describe`. It runs Debian's Firefox in real windows, on a screen of its own,
 * and fails any test whose pages threw. Playwright can't drive that build, and fakes the focus.
 */
export function useFirefox() {
  let screen, browser;
  const pages = [];
  const problems = [];

  before(async function () {
    if (![FIREFOX, XVFB].every(existsSync) && !process.env.CI) {
      console.log("    Skipped. It needs Debian's firefox-esr and xvfb.");
      this.skip();
    }
    screen = spawn(XVFB, ['-displayfd', '1', '-screen', '0', '1400x900x24', '-nolisten', 'tcp']);
    const [display] = await once(screen.stdout, 'data');
    browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      headless: false,
      defaultViewport: null,
      timeout: 90_000,
      // A whole check of Binario is one call. The test has a time limit of its own.
      protocolTimeout: 0,
      env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
      extraPrefsFirefox: { 'focusmanager.testmode': false },
    });
  });
  afterEach(async () => {
    for (const page of pages.splice(0)) await page.close();
    expect(problems.splice(0), 'exceptions').to.deep.equal([]);
  });
  after(async () => {
    await browser?.close();
    screen?.kill();
  });

  /** `type` is 'tab' or 'window'. `script` runs before the page's own. */
  return async function open(url, { type = 'tab', script = '' } = {}) {
    const page = await browser.newPage({ type });
    pages.push(page);
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => problems.push(String(error)));
    if (script) await page.evaluateOnNewDocument(script);
    await page.goto(url, { timeout: 90_000 });
    await page.bringToFront();
    return page;
  };
}
