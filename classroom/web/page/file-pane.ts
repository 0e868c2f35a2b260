import type { Remote } from 'comlink';
import { strToU8 } from 'fflate';
import { html, nothing, type TemplateResult } from 'lit-html';
import { markdownView } from '../../grader/pages/markdown-view.ts';
import { SOUND } from '../../grader/submissions/asset-files.ts';
import { pathFrom, SCRIPT } from '../../grader/submissions/files.ts';
import { showVersions } from './views/versions.ts';
import { CodeEditor } from './editor/code-editor.ts';
import type { FileActions } from './file-actions.ts';
import { dataAddress, isMedia, previewOf } from './views/file-view.ts';
import { inWork, type LabFiles } from './lab-files.ts';
import type { Language } from './language/language.ts';
import type { Work } from './storage/work.ts';

/** An edit that removes more characters than this keeps the text before it as a version. */
const LARGE_EDIT = 200;

export type Place = { line: number } | { from: number };

export interface PaneParts {
  readonly files: LabFiles;
  readonly work: Work;
  readonly language: Remote<Language>;
  readonly actions: FileActions;
  draw(this: void): void;
  say(this: void, news: string): void;
}

/** The file that is open: its editor or its picture, and what can be done with it. */
export class FilePane {
  readonly #parts: PaneParts;
  readonly #editor: CodeEditor;
  /** Those of p5 and the language that a definition has led to. */
  readonly #types = new Map<string, string | undefined>();
  /** Where each jump to a definition began. */
  readonly #trail: [string, Place][] = [];
  #path = '';
  #isText = false;
  #isPreview = false;
  #isTyping = false;

  constructor(parts: PaneParts) {
    this.#parts = parts;
    this.#editor = new CodeEditor({
      language: parts.language,
      goToDefinition: () => void this.#goToDefinition(),
      renameSymbol: () => void this.#renameSymbol(),
      edited: (path, text, removed) => {
        this.#isTyping = true;
        parts.files.change(
          new Map([[path, strToU8(text)]]),
          removed > LARGE_EDIT ? 'edit' : 'typing',
        );
        this.#isTyping = false;
      },
    });
  }

  get path(): string {
    return this.#path;
  }

  /** With a place, the cursor goes there. */
  open(path: string, place?: Place): void {
    this.#path = path;
    this.#isPreview = !place && path.endsWith('.md') && !this.#parts.files.isOwn(path);
    this.refresh();
    this.#parts.draw();
    if (!place || !this.#isText) return;
    this.#editor.goTo(place);
    this.#editor.focus();
  }

  focus(): void {
    if (this.#isEditing) this.#editor.focus();
    else document.querySelector<HTMLElement>('.file-preview')?.focus();
  }

  /** Call it when files have changed. */
  refresh(): void {
    if (this.#isTyping) return;
    const { files } = this.#parts;
    if (!files.bytesOf(this.#path) && !this.#types.has(this.#path)) return this.open(files.first);
    const text = this.#text();
    this.#isText = text !== undefined;
    if (text !== undefined) this.#editor.show(this.#path, text, files.isOwn(this.#path));
  }

  view(): TemplateResult {
    const { files, work, actions } = this.#parts;
    const path = this.#path;
    const isEditing = this.#isEditing;
    const ownTools = html` ${path.endsWith('.md') ? html`<button @click=${() => this.#flip()}>${this.#isPreview ? 'Edit' : 'Preview'}</button>` : nothing}
      <button @click=${() => showVersions(work, inWork(path))}>Versions</button>
      <button @click=${async () => this.open(await actions.rename(path))}>Rename</button>
      <button @click=${() => this.#delete()}>Delete</button>`;
    return html`<div class="row file-bar">
        <h2>${files.nameOf(path)}</h2>
        ${this.#trail.length > 0 ? html`<button @click=${() => this.#back()}>Back</button>` : nothing}
        ${files.isOwn(path) ? ownTools : html`<span class="muted">Given: read only</span>`}
      </div>
      <div class="file-text" ?hidden=${!isEditing}>${this.#editor.element}</div>
      ${isEditing ? nothing : html`<div class="file-preview" tabindex="0">${this.#preview()}</div>`}
      <div class="row file-bar muted" id="keys" ?hidden=${!isEditing}>
        <span>Esc, then Tab, leaves the editor.</span>
        ${
          SCRIPT.test(path)
            ? html`<button class="link" @click=${() => this.#goToDefinition()}>
                  F12 Definition
                </button>
                <button class="link" @click=${() => this.#renameSymbol()}>F2 Rename</button>`
            : nothing
        }
      </div>`;
  }

  get #isEditing(): boolean {
    return this.#isText && !this.#isPreview;
  }

  #text(): string | undefined {
    if (isMedia(this.#path)) return undefined;
    return this.#parts.files.textOf(this.#path) ?? this.#types.get(this.#path);
  }

  #preview(): unknown {
    const { files } = this.#parts;
    const path = this.#path;
    const pictureOf = (relative: string): string | undefined => {
      const bytes = files.bytesOf(pathFrom(path, relative));
      return bytes && dataAddress(relative, bytes);
    };
    if (this.#isText) return markdownView(this.#text() ?? '', { pictureOf, under: 2 });
    const name = files.nameOf(path);
    const call = `p.${SOUND.test(name) ? 'loadSound' : 'loadImage'}('${name}')`;
    return html`${previewOf(path, files.bytesOf(path) ?? new Uint8Array())}
    ${name.startsWith('assets/') ? html`<p>Load it with <code>${call}</code>.</p>` : nothing}`;
  }

  #flip(): void {
    this.#isPreview = !this.#isPreview;
    this.#parts.draw();
  }

  #delete(): void {
    const { files, say } = this.#parts;
    const path = this.#path;
    files.change(new Map([[path, undefined]]), 'delete');
    say(`Deleted ${files.nameOf(path)}. "Your work" can bring it back.`);
    // Beside another file of the student's, a second press would delete that too.
    this.open(`labs/${files.lab.id}/ASSIGNMENT.md`);
    this.focus();
  }

  #back(): void {
    const last = this.#trail.pop();
    if (last) this.open(...last);
  }

  async #goToDefinition(): Promise<void> {
    const { files, language, say } = this.#parts;
    const [path, from] = [this.#path, this.#editor.cursor];
    const found = await language.definitionAt(path, from);
    if (!found) return say('Put the cursor on a name first.');
    if (!files.bytesOf(found.path)) this.#types.set(found.path, await language.textOf(found.path));
    this.#trail.push([path, { from }]);
    this.open(found.path, found);
  }

  async #renameSymbol(): Promise<void> {
    const { word, cursor } = this.#editor;
    if (word === '') return this.#parts.say('Put the cursor on a name first.');
    await this.#parts.actions.renameSymbol(this.#path, cursor, word);
  }
}
