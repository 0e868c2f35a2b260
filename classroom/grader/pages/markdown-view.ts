// Markdown becomes lit templates and never HTML, so nothing in it can be markup.
import { html, nothing, type TemplateResult } from 'lit-html';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import './markdown.css';

export interface MarkdownOptions {
  /** The address of a picture that is at hand. Any other is shown as its description. */
  pictureOf?(this: void, path: string): string | undefined;
  /** Where a link that names no other site leads. Without an address, it is only its words. */
  linkTo?(this: void, path: string): string | undefined;
  /** The level of the page's heading that the text stands under. */
  readonly under?: number;
  /** A block of code, if it is to be more than plain. */
  codeView?(this: void, code: string, language: string): unknown;
}

const COMMENT = /<!--[^]*?-->/g;
const OTHER_SITE = /^(https?:\/\/|mailto:)/i;

/** Anyone's Markdown. HTML in it is shown as it was typed, and nothing is loaded from anywhere. */
export function markdownView(text: string, options: MarkdownOptions = {}): TemplateResult {
  try {
    return html`<div class="markdown">${viewsOf(Lexer.lex(text), options)}</div>`;
  } catch {
    // Quotes or lists that are nested thousands deep overflow the stack.
    return html`<pre>${text}</pre>`;
  }
}

function viewsOf(tokens: readonly Token[], options: MarkdownOptions): unknown[] {
  return tokens.map((token) => viewOf(token as MarkedToken, options));
}

function viewOf(token: MarkedToken, options: MarkdownOptions): unknown {
  const inside = 'tokens' in token && token.tokens ? viewsOf(token.tokens, options) : undefined;
  switch (token.type) {
    case 'heading': {
      const level = Math.min(6, token.depth + (options.under ?? 0));
      return html`<p class="h${token.depth}" role="heading" aria-level=${level}>${inside}</p>`;
    }
    case 'paragraph':
      return html`<p>${inside}</p>`;
    case 'blockquote':
      return html`<blockquote>${inside}</blockquote>`;
    case 'list': {
      const items = token.items.map((item) => html`<li>${viewsOf(item.tokens, options)}</li>`);
      if (!token.ordered) {
        return html`<ul>
          ${items}
        </ul>`;
      }
      return html`<ol start=${token.start}>
        ${items}
      </ol>`;
    }
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'table':
      return tableView(token, options);
    case 'code':
      return html`<pre>${options.codeView?.(token.text, token.lang ?? '') ?? token.text}</pre>`;
    case 'codespan':
      return html`<code>${token.text}</code>`;
    case 'strong':
      return html`<strong>${inside}</strong>`;
    case 'em':
      return html`<em>${inside}</em>`;
    case 'del':
      return html`<del>${inside}</del>`;
    case 'br':
      return html`<br />`;
    case 'hr':
      return html`<hr />`;
    case 'link':
      return linkView(token.href, inside, options);
    case 'image':
      return pictureView(token, options);
    case 'html': {
      const typed = token.text.replaceAll(COMMENT, '');
      if (typed.trim() === '') return nothing;
      return token.block ? html`<p class="typed">${typed.trim()}</p>` : typed;
    }
    case 'text':
      return inside ?? decoded(token.text);
    case 'escape':
      return token.text;
    default:
      return nothing;
  }
}

function tableView({ header, rows }: Tokens.Table, options: MarkdownOptions): TemplateResult {
  const inside = ({ tokens }: Tokens.TableCell): unknown => viewsOf(tokens, options);
  const rowView = (row: Tokens.TableCell[]): TemplateResult =>
    html`<tr>
      ${row.map((cell) => html`<td class=${cell.align ?? ''}>${inside(cell)}</td>`)}
    </tr>`;
  return html`<div class="table" tabindex="0">
    <table>
      <tr>
        ${header.map((cell) => html`<th class=${cell.align ?? ''}>${inside(cell)}</th>`)}
      </tr>
      ${rows.map(rowView)}
    </table>
  </div>`;
}

function linkView(address: string, words: unknown, { linkTo }: MarkdownOptions): unknown {
  if (OTHER_SITE.test(address)) {
    return html`<a href=${address} title=${address} target="_blank" rel="noreferrer">${words}</a>`;
  }
  const own = linkTo?.(address);
  return own === undefined ? words : html`<a href=${own}>${words}</a>`;
}

function pictureView({ href, text }: Tokens.Image, options: MarkdownOptions): unknown {
  const address = options.pictureOf?.(href);
  if (address !== undefined) return html`<img src=${address} alt=${decoded(text)} />`;
  return linkView(
    href,
    html`<span class="muted">[Picture: ${decoded(text) || href}]</span>`,
    options,
  );
}

/** Only an entity is given to the parser, and its document loads and runs nothing. */
function decoded(text: string): string {
  return text.replaceAll(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body.textContent,
  );
}
