import { wrap, type Remote } from 'comlink';
import { html, nothing, render } from 'lit-html';
import { CODE } from '../../grader/submissions/files.ts';
import type { Lab } from '../../project/lab-value.ts';
import { messageOf } from '../../project/user-error.ts';
import { publishedUrl, type Course } from '../course.ts';
import { LabFrame } from '../frame/lab-frame.ts';
import { addressOf } from './course-page.ts';
import { chooseFiles } from './views/dialog.ts';
import { openZip } from './views/your-work.ts';
import { FileActions } from './file-actions.ts';
import { fileListView } from './file-list.ts';
import { FilePane, type Place } from './file-pane.ts';
import { keepingView, notKeptView } from './views/keeping.ts';
import { LabFiles } from './lab-files.ts';
import type { Language } from './language/language.ts';
import { watchPublications } from './publications.ts';
import type { Work } from './storage/work.ts';

/** In a narrow window, 'Both' is the code. Only a phone has 'Files', which elsewhere is 'Both'. */
const LAYOUTS = ['Files', 'Code', 'Both', 'Game'] as const;

/** One lab's page: the files, the one that is open, and the game with its panel. */
export class LabPage {
  readonly #course: Course;
  readonly #work: Work;
  readonly #files: LabFiles;
  readonly #language: Remote<Language>;
  readonly #actions: FileActions;
  readonly #pane: FilePane;
  readonly #frame: LabFrame;
  readonly #publicationsView: () => unknown;
  #layout: (typeof LAYOUTS)[number] = 'Both';
  #news = '';
  /** Other news goes as soon as a file is changed or opened. */
  #isNewsLasting = false;

  constructor(course: Course, lab: Lab, work: Work) {
    const worker = new Worker(publishedUrl('language-worker.js'), { type: 'module' });
    worker.onerror = () =>
      this.#say('TypeScript could not be loaded. Go online, and reload.', { isLasting: true });
    const [files, language] = [new LabFiles(course, lab, work), wrap<Language>(worker)];
    const [draw, say] = [() => this.#draw(), (news: string) => this.#say(news)];
    const actions = new FileActions(files, language);
    this.#course = course;
    this.#work = work;
    this.#files = files;
    this.#language = language;
    this.#actions = actions;
    this.#pane = new FilePane({ files, work, language, actions, draw, say });
    this.#publicationsView = watchPublications(course, files, work, draw);
    this.#frame = new LabFrame({
      course,
      lab,
      files: () => files.own,
      steps: () =>
        course.labs
          .filter(({ lesson }) => lesson)
          .map((lesson) => ({
            id: lesson.id,
            title: lesson.title,
            address: addressOf(lesson),
            isFinished: work.timeOf('finished', lesson.id) !== undefined,
          })),
      typeErrors: () => language.errors(),
      onOpen: (name, line) => {
        const path = files.find(name);
        if (path) this.#open(path, { line });
        else this.#say(`There is no file ${name} here.`);
      },
      onFinished: () => work.note('finished', lab.id),
      onDownloaded: () => work.note('downloaded', lab.id),
    });
  }

  show(): void {
    const files = this.#files;
    document.title = files.lab.title;
    this.#teach([...files.given.keys(), ...[...files.own.keys()].map((path) => `labs/${path}`)]);
    this.#pane.open(files.find(String(history.state)) ?? files.first);
    this.#work.watch({
      changed: (paths) => this.#changed(paths.map((path) => `labs/${path}`)),
      crossed: (paths) =>
        this.#say(
          `Another tab changed ${paths.join(', ')} at the same time. Its text is under "Versions".`,
          { isLasting: true },
        ),
    });
    this.#listen();
  }

  #listen(): void {
    const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
      dataTransfer?.types.includes('Files') === true;
    addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
    // It comes before the editor, which would paste a file's text.
    const drop = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#add([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener('drop', drop, { capture: true });
    addEventListener('keydown', (event) => {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!this.#work.problem) {
        this.#say('There is no need to save. Each change is kept as you make it.');
      }
    });
  }

  #changed(paths: readonly string[]): void {
    const ours = paths.filter((path) => this.#files.covers(path));
    if (ours.length > 0) {
      this.#dropNews();
      this.#teach(ours);
      this.#pane.refresh();
      this.#frame.outdate();
    }
    this.#draw();
  }

  /** Gives TypeScript these files as they are now. */
  #teach(paths: readonly string[]): void {
    const texts = paths
      .filter((path) => CODE.test(path))
      .map((path) => [path, this.#files.textOf(path)] as const);
    void this.#language.update(new Map(texts));
  }

  #open(path: string, place?: Place): void {
    if (this.#layout !== 'Code') this.#layout = 'Both';
    this.#dropNews();
    history.replaceState(path, '');
    this.#pane.open(path, place);
  }

  async #create(): Promise<void> {
    const path = await this.#actions.create();
    if (path) this.#open(path, { line: 1 });
  }

  async #add(dropped: readonly File[], how: { isDiagram?: boolean } = {}): Promise<void> {
    const notes: string[] = [];
    for (const file of dropped) {
      try {
        if (/\.zip$/i.test(file.name)) {
          notes.push(await openZip(this.#course, this.#work, file));
        } else {
          const path = await this.#actions.add(file, how);
          this.#open(path);
          notes.push(`Added ${this.#files.nameOf(path)}.`);
        }
      } catch (error) {
        notes.push(messageOf(error));
      }
    }
    this.#say(notes.join(' '));
  }

  #say(news: string, { isLasting = false } = {}): void {
    this.#news = news;
    this.#isNewsLasting = isLasting;
    this.#draw();
  }

  #dropNews(): void {
    if (!this.#isNewsLasting) this.#news = '';
  }

  #draw(): void {
    const [course, work, { lab }] = [this.#course, this.#work, this.#files];
    const layoutView = (layout: (typeof LAYOUTS)[number]): unknown =>
      html`<button
        class=${layout}
        aria-pressed=${layout === this.#layout}
        @click=${() => ((this.#layout = layout), this.#draw())}
      >
        ${layout}
      </button>`;
    const choose = (path: string, isByKey: boolean): void => {
      this.#open(path);
      // The rest of the list would take many a Tab to pass.
      if (isByKey) this.#pane.focus();
    };
    const news = html`<p class="row notice">
      <span>${this.#news}</span><button @click=${() => this.#say('')}>Dismiss</button>
    </p>`;
    render(
      html`<div class="lab-page" data-layout=${this.#layout}>
        <header class="masthead">
          ${course.labs.length > 1 ? html`<a href="./">← Course</a>` : nothing}
          <h1>${lab.title}</h1>
          ${keepingView(course, work, lab.id)}
          <div class="layouts" role="group" aria-label="Show">${LAYOUTS.map(layoutView)}</div>
        </header>
        <main>
          <div class="notices">
            ${notKeptView(work)}${this.#publicationsView()}
            <div role="status">${this.#news ? news : nothing}</div>
          </div>
          <nav class="file-list" aria-label="Files">
            ${fileListView(this.#files, this.#pane.path, choose)}
            <div class="adding">
              <button @click=${() => this.#create()}>New file</button>
              <button @click=${async () => this.#add(await chooseFiles())}>Add image, sound</button>
              <button @click=${async () => this.#add(await chooseFiles(), { isDiagram: true })}>
                Add diagram
              </button>
            </div>
          </nav>
          <section class="file-pane" aria-label="Open file">${this.#pane.view()}</section>
          <section class="lab-stage" aria-label="Game and check">${this.#frame.element}</section>
        </main>
      </div>`,
      document.body,
    );
  }
}
