import axe from 'axe-core';
import { expect } from 'chai';

/** The page, as it is now, has no serious finding by axe-core and fits a phone 360 px wide. */
export async function expectAccessible(page) {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.evaluate(axe.source);
  const { findings, width } = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { violations } = await globalThis.axe.run({ iframes: false, preload: false });
    return {
      width: document.documentElement.scrollWidth,
      findings: violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
    };
  });
  expect(findings, 'serious findings').to.deep.equal([]);
  expect(width, 'the width of the page').to.be.at.most(360);
  await page.setViewportSize(before);
}
