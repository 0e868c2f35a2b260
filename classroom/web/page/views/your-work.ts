// Taking work out of this browser, bringing it in, and leaving none behind.
import { zipSync } from 'fflate';
import { html, nothing } from 'lit-html';
import { messageOf } from '../../../project/user-error.ts';
import { isSame, labOf, outdatedBy, workInZip } from '../../../student/work-zip.ts';
import type { Course } from '../../course.ts';
import { downloadZip } from '../../download.ts';
import type { Work } from '../storage/work.ts';
import { chooseFiles, openDialog } from './dialog.ts';
import { showVersions } from './versions.ts';

const ZIP = 'my-work.zip';

/** Every lab that has been begun, also one that the course no longer has. */
export function download(work: Work): void {
  const files = [...work.files].filter(([path]) => work.changedAt.has(labOf(path)));
  downloadZip(ZIP, zipSync(Object.fromEntries(files)));
  for (const lab of work.changedAt.keys()) work.note('downloaded', lab);
}

/** Says what it did. It throws, and changes nothing, if the zip has no work of this course. */
export async function openZip(course: Course, work: Work, zip: File): Promise<string> {
  const files = workInZip(zip.name, new Uint8Array(await zip.arrayBuffer()), course.labs);
  const gone = outdatedBy(files, work.files.keys()).map((path) => [path, undefined] as const);
  const changes = new Map([...gone, ...files]);
  const changed = [...changes].filter(([path, bytes]) => !isSame(work.files.get(path), bytes));
  const labs = course.labs.filter(({ id }) => changed.some(([path]) => labOf(path) === id));
  work.change(changes, 'upload');
  if (labs.length === 0) return `The files of ${zip.name} are here already.`;
  return `Opened your work on ${labs.map(({ title }) => title).join(' and ')}. What it replaced is kept as earlier versions.`;
}

export async function showWork(course: Course, work: Work): Promise<void> {
  const { show, close } = openDialog('Your work');
  const former = await work.formerFiles();
  const hasWork = (): boolean => work.changedAt.size > 0;

  async function open(): Promise<void> {
    const [zip] = await chooseFiles('.zip');
    if (zip) draw(await openZip(course, work, zip).catch(messageOf));
  }

  function leave(): void {
    close();
    if (hasWork()) download(work);
    const found = html`Look for ${ZIP} among your downloads, and copy it to a place of your own.`;
    openDialog('Leave nothing here').show(
      html`<p tabindex="-1" autofocus>${hasWork() ? found : 'You have changed no file here.'}</p>
        <p>
          The next step erases this course's files, earlier versions and saved games from this
          browser, for good. Delete the zip from this computer too.
        </p>
        <button @click=${() => work.erase()}>Erase my work here</button>`,
    );
  }

  const formerView = (path: string): unknown =>
    html`<li>
      <button class="link" @click=${() => (close(), showVersions(work, path))}>${path}</button>
    </li>`;
  const draw = (news = ''): void =>
    show(
      html`<p>
          It is in this browser alone. A private window forgets it on closing, and so may a shared
          computer or a browser that is short of room. Download it after each sitting.
        </p>
        <div class="row">
          <button
            class="primary"
            ?disabled=${!hasWork()}
            @click=${() => (download(work), draw(`Downloaded ${ZIP}.`))}
          >
            Download all of it
          </button>
          <button @click=${open}>Open a zip</button>
          <button @click=${leave}>Take it and leave nothing here</button>
        </div>
        <p role="status">${news}</p>
        ${
          former.length > 0
            ? html`<h3>Deleted and renamed files</h3>
                <ul>
                  ${former.map(formerView)}
                </ul>`
            : nothing
        }`,
    );
  draw();
}
