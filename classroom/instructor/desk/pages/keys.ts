/** Calls an action when its key is pressed, unless someone is typing. Escape leaves a field. */
export function listenToKeys(actions: Readonly<Record<string, () => unknown>>): void {
  addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const field =
      target instanceof Element &&
      target.closest<HTMLElement>('input:not([type=checkbox], [type=range]), textarea, select');
    if (field && key === 'Escape') field.blur();
    // A letter means nothing in a field for points, where the cursor often waits.
    const isTyping = field && !(field.matches('[type=number]') && /^[a-z]$/.test(key));
    if (isTyping || ctrlKey || metaKey || altKey || repeat || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]?.();
  });
}
