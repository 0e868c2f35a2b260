/** A key as the player's layout labels it, in lower case. Another alphabet's letters go by place. */
export function keyName({ key, code }: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return (isForeign ? code.slice('Key'.length) : key).toLowerCase();
}
