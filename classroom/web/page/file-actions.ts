// What a student does to their files, other than type in them.
import type { Remote } from 'comlink';
import { strToU8 } from 'fflate';
import { isAsset, whyTooManyAssets } from '../../grader/submissions/asset-files.ts';
import { SCRIPT } from '../../grader/submissions/files.ts';
import { UserError } from '../../project/user-error.ts';
import { askName } from './views/dialog.ts';
import { inWork, type LabFiles } from './lab-files.ts';
import type { Edit, Language } from './language/language.ts';

const MAX_FILE_MB = 20;

const IDENTIFIER = /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

export class FileActions {
  readonly #files: LabFiles;
  readonly #language: Remote<Language>;

  constructor(files: LabFiles, language: Remote<Language>) {
    this.#files = files;
    this.#language = language;
  }

  /** Gives the new file's path, unless the student thinks better of it. */
  async create(): Promise<string | undefined> {
    let path: string | undefined;
    await askName(
      { title: 'New file', label: 'Its name, such as src/ball.ts', value: 'src/' },
      (name) => {
        path = this.#files.pathFor(name);
        this.#files.change(new Map([[path, new Uint8Array()]]), 'edit');
      },
    );
    return path;
  }

  /** The imports follow. Gives the file's path from now on. */
  async rename(old: string): Promise<string> {
    let now = old;
    const value = old.split('/').slice(2).join('/');
    await askName({ title: 'Rename the file', label: 'Its new name', value }, async (name) => {
      const path = this.#files.pathFor(name, old);
      if (path === old) return;
      const edits = SCRIPT.test(old) ? await this.#language.moveFile(old, path) : [];
      const changes = this.#applied(edits.filter((edit) => this.#files.isOwn(edit.path)));
      changes.set(path, changes.get(old) ?? this.#files.bytesOf(old)).set(old, undefined);
      this.#files.change(changes, 'rename');
      now = path;
    });
    return now;
  }

  renameSymbol(path: string, at: number, value: string): Promise<void> {
    return askName(
      { title: 'Rename everywhere', label: `A new name for ${value}`, value },
      async (name) => {
        if (!IDENTIFIER.test(name)) {
          throw new UserError(`"${name}" is not a name. Use letters and digits, with no space.`);
        }
        const edits = await this.#language.renameAt(
          path,
          at,
          value.startsWith('#') ? name.replace(/^#?/, '#') : name,
        );
        if (edits.length === 0) throw new UserError('Put the cursor on a name in your code first.');
        const given = edits.find((edit) => !this.#files.isOwn(edit.path));
        if (given) {
          throw new UserError(`${this.#files.nameOf(given.path)} has that name too, and is given.`);
        }
        this.#files.change(this.#applied(edits), 'rename');
      },
    );
  }

  /** Gives its path. An image is a sprite, unless it is dropped in as a diagram. */
  async add(file: File, { isDiagram = false }): Promise<string> {
    if (file.size > MAX_FILE_MB * 2 ** 20) {
      throw new UserError(`${file.name} is over ${MAX_FILE_MB} MB.`);
    }
    const { lab } = this.#files;
    const path = this.#files.placeOf(file.name, isDiagram ? 'diagrams/' : undefined);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const assets = [...new Map(this.#files.own).set(inWork(path), bytes)]
      .map(([own, { length }]): [string, number] => [this.#files.nameOf(`labs/${own}`), length])
      .filter(([name]) => isAsset(lab, name));
    const tooMany = isAsset(lab, this.#files.nameOf(path)) && whyTooManyAssets(assets);
    if (tooMany) throw new UserError(`${file.name} was not added. ${tooMany}`);
    this.#files.change(new Map([[path, bytes]]), 'upload');
    return path;
  }

  #applied(edits: readonly Edit[]): Map<string, Uint8Array | undefined> {
    const texts = new Map<string, string>();
    for (const { path, from, to, insert } of edits.toSorted((a, b) => b.from - a.from)) {
      const text = texts.get(path) ?? this.#files.textOf(path) ?? '';
      texts.set(path, text.slice(0, from) + insert + text.slice(to));
    }
    return new Map([...texts].map(([path, text]) => [path, strToU8(text)]));
  }
}
