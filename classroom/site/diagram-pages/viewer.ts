import { html, nothing, render } from 'lit-html';
import '../../../framework/machinery/sketch/arcade.css';
import type { ViewerData } from '../../../uml/viewer/viewer-data.ts';
import { Viewer } from '../../../uml/viewer/viewer.ts';
import { messageOf } from '../../project/user-error.ts';
import { FRAMEWORK, viewerAddress, fetchData } from './addresses.ts';
import './diagrams.css';

const POLL_MS = 700;

const lab = new URLSearchParams(location.search).get('lab') ?? FRAMEWORK;
const header = document.querySelector('header') ?? document.body;
const main = document.querySelector('main') ?? document.body;

/** Only the data tells that there is such a lab to play. */
function showHeading(data?: ViewerData): void {
  document.title = data ? `${data.title}: diagrams` : 'Diagrams';
  const links = html`${data ? html`<a href="../${encodeURIComponent(lab)}/">Play</a>` : nothing}
    <a href="../${viewerAddress(FRAMEWORK)}">Framework</a>`;
  render(
    html`<h1>${document.title}</h1>
      ${lab === FRAMEWORK ? nothing : links} <a href="../">All games</a>`,
    header,
  );
}

/** Under the dev server, redraws whenever the source has changed. */
async function followEdits(viewer: Viewer, shown: string | undefined): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      if (document.hidden || (await fetchData<string>(lab, 'version')) === shown) continue;
      const data = await fetchData<ViewerData>(lab, 'viewer');
      viewer.update(data);
      shown = data.version;
    } catch {
      // The server has stopped, or met a file halfway through being saved. What is shown stays.
    }
  }
}

async function start(): Promise<void> {
  showHeading();
  render(html`<p role="status" class="muted">Drawing the diagrams…</p>`, main);
  try {
    const data = await fetchData<ViewerData>(lab, 'viewer');
    showHeading(data);
    const viewer = new Viewer(main, data);
    if (data.version) void followEdits(viewer, data.version);
  } catch (error) {
    render(html`<p role="alert" class="card problem">${messageOf(error)}</p>`, main);
  }
}

void start();
