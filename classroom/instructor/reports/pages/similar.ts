// The markers' page of similar code. No student's report leads to it.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import { highlightedLines } from '../../../grader/pages/code-view.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { Excerpt } from '../../similarity/passages.ts';
import type { Person, ShownGroup, ShownPair, SimilarData } from '../similar-page.ts';
import './similar.css';

const { groups, count, isCutShort } = pageData<SimilarData>();

function excerptView({ path, firstLine, text }: Excerpt): TemplateResult {
  return html`<div>
    <code class="muted">${path}:${firstLine}</code>
    <pre tabindex="0">${highlightedLines(text).map((line) => [line, '\n'])}</pre>
  </div>`;
}

function personView({ label, file }: Person): TemplateResult {
  return file === undefined
    ? html`<b>${label}</b>`
    : html`<a href="${encodeURIComponent(file)}.html#source">${label}</a>`;
}

function pairView({ people, share, passages }: ShownPair): TemplateResult {
  return html`<details class="card" ?open=${passages === groups[0]?.pairs[0]?.passages}>
    <summary>
      <b>${Math.round(100 * share)}%</b> ${people.map(({ label }) => label).join(' and ')}
    </summary>
    <div class="pair">${people.map(personView)} ${passages.flat().map(excerptView)}</div>
  </details>`;
}

function groupView({ people, common, pairs }: ShownGroup): unknown {
  if (people.length === 2) return pairs.map(pairView);
  return html`<section class="group">
    <h2>A group of ${people.length}</h2>
    ${
      common
        ? html`<p>
            Most of a class has this code. A leaked solution looks like that, and so does code that
            you showed them.
          </p>`
        : nothing
    }
    <p class="row">${people.map(personView)}</p>
    ${pairs.map(pairView)}
  </section>`;
}

render(
  html`<header class="masthead">
      <h1>Similar code: ${count}</h1>
      <a href="../index.html">Class</a>
    </header>
    <main class="page">
      <p>
        Each is a lead, and no proof. It changes no grade. The figure is how much of the smaller
        one's own code is in both, whatever its names, types, layout and order. The starter and
        given code don't count. A group shows its closest pairs.
        ${isCutShort ? `These are the first ${groups.length}; results.json lists all.` : ''}
      </p>
      ${groups.map(groupView)}
    </main>`,
  document.body,
);
