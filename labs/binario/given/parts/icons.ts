import { html, type TemplateResult } from 'lit-html';

/** Strokes on a square of 24. */
const ICONS = {
  back: 'M15 5l-7 7l7 7',
  onwards: 'M9 5l7 7l-7 7',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5l-5 5M20 10H10a5 5 0 0 0 0 10h3',
  reset: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  close: 'M6 6l12 12M18 6L6 18',
  more: 'M4 7h16M4 12h16M4 17h16',
  gem: 'M7 4h10l4 6l-9 11l-9-11zM3 10h18M9 10l3 11l3-11',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  done: 'M4 13l5 5L20 6',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  share: 'M12 15V3M8 7l4-4l4 4M5 12v9h14v-9',
  import: 'M12 3v12M8 11l4 4l4-4M5 15v6h14v-6',
  flag: 'M5 21V4h14l-3 4.5l3 4.5H5',
  calendar: 'M4 6h16v15H4zM4 11h16M8 3v5M16 3v5',
  dice: 'M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  learn: 'M2 9l10-5l10 5l-10 5zM6 11v6c4 3 8 3 12 0v-6',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

export function gems(count: number | string): TemplateResult {
  return html`<span class="gems">${icon('gem')}${count}<span class="unseen"> gems</span></span>`;
}
