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

type Found = Extract<Reading, { puzzle: Puzzle }>;

/** These outlast the screen, so that a player can come back for a file's next puzzle, and its rules. */
const draft = { text: '', readings: [] as Reading[], variants: [] as Variant[] };

export class Import extends Screen {
  readonly name = 'import';
  readonly title = 'Import a puzzle';
  /** They stay on only for the rest of a file, so one puzzle's rules never slip into another's. */
  private readonly switches = new Set<Variant>(draft.readings.length > 0 ? draft.variants : []);
  private status = '';
  private listed = LISTED_AT_ONCE;

  view(): TemplateResult {
    const type = ({ target }: { target: HTMLTextAreaElement }): void =>
      void (draft.text = target.value);
    const listMore = (): void => {
      this.listed += LISTED_AT_ONCE;
      this.app.refresh();
    };
    const { text, readings } = draft;
    return this.menu(
      html`<div class="card form">
          <label class="field">
            Rows of X and O or of 0 and 1, with a dot for a blank; a shared link or its code; or an
            Unruly id
            <textarea
              rows="6"
              spellcheck="false"
              autocapitalize="off"
              .value=${text}
              @input=${type}
            ></textarea>
          </label>
          <div @change=${() => this.app.refresh()}>${variantSwitches(this.switches)}</div>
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
    const { line, note } = reading;
    const { board, variants } = withRules(reading, [...this.switches]);
    return html`<button class="tile usable" @click=${() => this.open(reading)}>
      ${picture(board)}
      <span class="words"
        ><b>${[sizeIn(codeOf(reading.puzzle)), ...variants].join(', ')}</b
        ><span>${note ?? `From line ${line}`}</span></span
      >
    </button>`;
  }

  /** One clean puzzle opens at once. Anything else is listed. */
  private read(text: string): void {
    const readings = readPuzzles(text);
    const [first] = readings;
    const only =
      readings.length === 1 && first && 'puzzle' in first && !first.note ? first : undefined;
    draft.text = text;
    draft.readings = only ? [] : readings;
    this.say('');
    if (only) void this.open(only);
  }

  private async open(found: Found): Promise<void> {
    const added = [...this.switches];
    const puzzle = withRules(found, added);
    this.say('Checking…');
    this.app.solver.abandonJobs();
    const checked = await checkPuzzle(puzzle, this.app.solver);
    if ('difficulty' in checked) {
      draft.variants = added;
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

/** A code names all of its puzzle's rules. Any other form takes those that the player adds. */
function withRules({ puzzle, isCode }: Found, added: readonly Variant[]): Puzzle {
  const named = isCode ? puzzle.variants : [...puzzle.variants, ...added];
  return { board: puzzle.board, variants: VARIANTS.filter((each) => named.includes(each)) };
}
