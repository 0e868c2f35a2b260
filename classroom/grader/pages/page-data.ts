/** In the script of an `offlinePage`, the data that it was given. */
export function pageData<Data>(): Data {
  return unpacked(document.querySelector('#page-data')?.textContent ?? 'null');
}

/** JSON in which a `data:` address stands only once, since every replay may hold the same image. */
export function packed(data: unknown): string {
  const numbers = new Map<string, number>();
  return JSON.stringify(data, (_, value: unknown) => {
    if (typeof value !== 'string' || !value.startsWith('data:')) return value;
    if (numbers.has(value)) return `data:#${numbers.get(value)}`;
    numbers.set(value, numbers.size);
    return value.replace(/^data:#/, 'data:##');
  });
}

export function unpacked<Data>(json: string): Data {
  const addresses: string[] = [];
  return JSON.parse(json, (_, value: unknown) => {
    if (typeof value !== 'string' || !value.startsWith('data:')) return value;
    if (/^data:#\d/.test(value)) return addresses[Number(value.slice('data:#'.length))];
    addresses.push(value.replace(/^data:##/, 'data:#'));
    return addresses.at(-1);
  });
}
