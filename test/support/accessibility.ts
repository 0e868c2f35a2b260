import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'chai';
import { frames } from './game-clock.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function findingsIn(page) {
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const options = { iframes: false, preload: false, resultTypes: ['violations'] };
    const { violations } = await globalThis.axe.run(options);
    return violations.map(({ impact, id, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
  });
}

/** The page, as it is now, has no finding at all by axe-core. */
export async function expectNoFinding(page) {
  expect(await findingsIn(page), 'findings').to.deep.equal([]);
}

/** The page, as it is now, has no serious finding by axe-core and fits a phone 360 px wide. */
export async function expectAccessible(page) {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await frames(page);
  const serious = (await findingsIn(page)).filter((finding) => /^(serious|critical)/.test(finding));
  expect(serious, 'serious findings').to.deep.equal([]);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect(width, 'the width of the page').to.be.at.most(360);
  await page.setViewportSize(before);
}
