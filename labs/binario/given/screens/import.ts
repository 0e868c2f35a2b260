import { html, nothing, type TemplateResult } from 'lit-html';
import { VARIANTS, type Puzzle, type Variant } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import { readPuzzles, type Reading } from '../formats/read-puzzles.ts';
import { codeOf, sizeIn } from '../formats/puzzle-code.ts';
import { fileButton } from '../parts/file-button.ts';
import { picture } from '../parts/picture.ts';
import { variantSwitches } from '../parts/switches.ts';
import { checkPuzzle } from '../play/check-puzzle.ts';
import { Screen } from './screen.ts';

const LISTED_AT_ONCE = 20;

/** These outlast the screen, so that a player can come back for a file's next puzzle. */
const draft = { text: '', readings: [] as Reading[], variants: new Set<Variant>() };

export class Import extends Screen {
  readonly name = 'import';
  readonly title = 'Import a puzzle';
  private status = '';
  private listed = LISTED_AT_ONCE;

  view(): TemplateResult {
    const type = ({ target }: { target: HTMLTextAreaElement }): void =>
      void (draft.text = target.value);
    const listMore = (): void => {
      this.listed += LISTED_AT_ONCE;
      this.app.refresh();
    };
    const { text, readings, variants } = draft;
    return this.menu(
      html`<div class="card form">
          <label class="field">
            Rows of X and O or of 0 and 1, with a dot for a blank; or an Unruly id
            <textarea
              rows="6"
              spellcheck="false"
              autocapitalize="off"
              .value=${text}
              @input=${type}
            ></textarea>
          </label>
          ${variantSwitches(variants)}
        </div>
        <p class="gold" role="status">${this.status}</p>
        <div class="choices">
          <button class="primary" @click=${() => this.read(draft.text)}>Import</button>
          ${fileButton(
            'Open a file',
            (content) => this.read(content),
            (words) => this.say(words),
          )}
        </div>
        ${readings.slice(0, this.listed).map((reading) => this.card(reading))}
        ${readings.length > this.listed ? html`<button @click=${listMore}>Show more of the ${readings.length}</button>` : nothing}`,
    );
  }

  private card(reading: Reading): TemplateResult {
    if ('problem' in reading) {
      return html`<p class="card problem" role="alert">${reading.problem}</p>`;
    }
    const { puzzle, line, note } = reading;
    return html`<button class="tile usable" @click=${() => this.open(puzzle)}>
      ${picture(puzzle.board)}
      <span class="words"
        ><b>${sizeIn(codeOf(puzzle))}</b><span>${note ?? `From line ${line}`}</span></span
      >
    </button>`;
  }

  /** One clean puzzle opens at once. Anything else is listed. */
  private read(text: string): void {
    const readings = readPuzzles(text);
    const [first] = readings;
    const only =
      readings.length === 1 && first && 'puzzle' in first && !first.note ? first.puzzle : undefined;
    draft.text = text;
    draft.readings = only ? [] : readings;
    this.say('');
    if (only) void this.open(only);
  }

  private async open({ board, variants }: Puzzle): Promise<void> {
    const puzzle = {
      board,
      variants: VARIANTS.filter((each) => variants.includes(each) || draft.variants.has(each)),
    };
    this.say('Checking…');
    this.app.solver.abandonJobs();
    const checked = await checkPuzzle(puzzle, this.app.solver);
    if ('difficulty' in checked) {
      return this.app.router.play({
        ...checked,
        puzzle,
        title: 'Imported puzzle',
        parent: TO.import,
      });
    }
    this.say(checked.problem);
    document.querySelector('[role=status]')?.scrollIntoView({ block: 'center' });
  }

  private say(status: string): void {
    this.status = status;
    this.app.refresh();
  }
}
