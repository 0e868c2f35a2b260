import { html, type TemplateResult } from 'lit-html';
import { differenceView, previewOf, sourceOf } from './file-view.ts';
import type { Cause, Version } from '../storage/database.ts';
import type { Work } from '../storage/work.ts';
import { openDialog, timeText } from './dialog.ts';

const CAUSES: Readonly<Record<Cause, string>> = {
  typing: '',
  edit: ', before a large edit',
  delete: ', before it was deleted',
  rename: ', before a rename',
  upload: ', before a file or zip replaced it',
  restore: ', before you went back',
  tab: ', from another tab',
};

/** Takes a path such as 'noverlap/src/index.ts'. */
export async function showVersions(work: Work, path: string): Promise<void> {
  const { show, close } = openDialog(`Earlier versions of ${path.slice(path.indexOf('/') + 1)}`);
  const versions = await work.versionsOf(path);

  const nameOf = (version: Version): string =>
    (work.isStarter(version) ? 'The starter' : timeText(version.at)) + CAUSES[version.cause];

  function goBack({ bytes }: Version): void {
    work.change(new Map([[path, bytes]]), 'restore');
    close();
  }

  function view(version: Version): TemplateResult {
    const [now, then] = [work.files.get(path) ?? new Uint8Array(), version.bytes].map(sourceOf);
    const choose = ({ target }: { target: HTMLSelectElement }): void =>
      show(view(versions[target.selectedIndex] ?? version));
    return html`<div class="row">
        <select aria-label="Version" @change=${choose}>
          ${versions.map((each) => html`<option>${nameOf(each)}</option>`)}
        </select>
        <button class="primary" @click=${() => goBack(version)}>Go back to this</button>
      </div>
      <p class="muted">
        Today's file is kept too. Going back removes each line with −, and adds each with +.
      </p>
      ${now === undefined || then === undefined ? previewOf(path, version.bytes) : differenceView(now, then)}`;
  }

  show(versions[0] ? view(versions[0]) : html`<p>This file has none yet.</p>`);
}
