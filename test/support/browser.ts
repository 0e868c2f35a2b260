import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'chai';
import { chromium } from 'playwright-core';

const NO_BROWSER =
  'No browser was found. Install Chrome, Chromium or Edge, or set ARCADE_BROWSER to the path of one.';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

export function findBrowser() {
  const { env } = process;
  if (env.ARCADE_BROWSER) return existsSync(env.ARCADE_BROWSER) ? env.ARCADE_BROWSER : undefined;
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];
  const windows = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
  return [
    ...names.flatMap(onPath),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    ),
    ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
      .filter((dir) => dir !== undefined)
      .flatMap((dir) => windows.map((exe) => join(dir, exe))),
  ].find((path) => existsSync(path));
}

export function findHeadlessShell() {
  if (process.env.ARCADE_BROWSER) return undefined;
  return onPath('chromium-headless-shell').find((path) => existsSync(path));
}

export function launchBrowser(executablePath = findBrowser()) {
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
}

/**
 * Call first inside a `describe`. It gives `open(url, contextOptions)`, and fails any test whose
 * pages logged an error or asked another host for something. A test that expects an error takes it
 * out of `problems`.
 */
export function useBrowser(executablePath = findBrowser()) {
  let browser;
  const contexts = [];
  const problems = [];

  before(async function () {
    if (!executablePath && !process.env.CI) {
      console.log(`    Skipped. ${NO_BROWSER}`);
      this.skip();
    }
    browser = await launchBrowser(executablePath);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(problems.splice(0), 'console errors and requests to other hosts').to.deep.equal([]);
  });
  after(() => browser?.close());

  /** `script` runs in each page and frame before their own. */
  async function newContext({ script = '', ...options } = {}) {
    const context = await browser.newContext(options);
    contexts.push(context);
    // tsx wraps named functions in `__name()`, also those that a test sends to the page.
    await context.addInitScript(`globalThis.__name = (value) => value; ${script}`);
    context.setDefaultTimeout(60_000);
    context.on('console', (note) => note.type() === 'error' && problems.push(note.text()));
    context.on('weberror', (event) => problems.push(String(event.error())));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname)) {
        problems.push(`request to ${request.url()}`);
      }
    });
    return context;
  }

  async function open(url, options = {}) {
    const page = await (await newContext(options)).newPage();
    await page.goto(url);
    return page;
  }

  return { open, newContext, problems };
}

/** The same, in Chromium's headless shell where there is one. With no window, a page costs half. */
export function useHeadlessShell() {
  return useBrowser(findHeadlessShell());
}
