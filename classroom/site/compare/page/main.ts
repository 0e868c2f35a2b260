import { html, nothing, render } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { Comparison } from '../comparison-page.ts';
import { diagramView, sourceView } from './changes-view.ts';
import './compare.css';
import { GamesView } from './games-view.ts';
import { tableView } from './table-view.ts';

const comparison = pageData<Comparison>();
const { title, home, table, diagram, files } = comparison;

const sections = [
  { id: 'games', heading: 'Games', body: new GamesView(comparison).element },
  { id: 'points', heading: 'Points', body: tableView(table) },
  ...(diagram ? [{ id: 'classes', heading: 'Classes', body: diagramView(diagram) }] : []),
  ...(files ? [{ id: 'source', heading: 'Source', body: sourceView(files) }] : []),
];

render(
  html`<header class="masthead">
      <h1>${title}</h1>
      ${sections.slice(1).map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}
      ${home ? html`<a href=${home}>All games</a>` : nothing}
    </header>
    <main class="page">
      ${sections.map(
        ({ id, heading, body }) =>
          html`<section id=${id}>
            <h2>${heading}</h2>
            ${body}
          </section>`,
      )}
    </main>`,
  document.body,
);
