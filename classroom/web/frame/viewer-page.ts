// The diagrams of the student's code, which the lab's page draws as they type.
import { wrap } from 'comlink';
import { html, render } from 'lit-html';
import '../../../framework/machinery/sketch/arcade.css';
import { Viewer } from '../../../uml/viewer/viewer.ts';
import { messageOf } from '../../project/user-error.ts';
import '../../site/diagram-pages/diagrams.css';
import type { ViewerSource } from './viewer-source.ts';

const POLL_MS = 700;

const channel = new URLSearchParams(location.search).get('channel') ?? '';
const source = wrap<ViewerSource>(new BroadcastChannel(channel));
const main = document.querySelector('main') ?? document.body;
let viewer: Viewer | undefined;
let shown: string | undefined;

async function catchUp(): Promise<void> {
  try {
    const data = document.hidden ? undefined : await source.dataAfter(shown);
    if (data && viewer) viewer.update(data);
    else if (data) viewer = new Viewer(main, data, (type, line) => void source.edit(type, line));
    shown = data?.version ?? shown;
  } catch (error) {
    // Half-way through an edit, what is shown stays.
    if (!viewer) render(html`<p role="alert" class="card problem">${messageOf(error)}</p>`, main);
  }
  setTimeout(() => void catchUp(), POLL_MS);
}

render(
  html`<p role="status" class="muted">Drawing the diagrams. Keep the lab's page open.</p>`,
  main,
);
void catchUp();
