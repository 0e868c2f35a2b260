/** In the script of an `offlinePage`, the data that it was given. */
export function pageData<Data>(): Data {
  return JSON.parse(document.querySelector('#page-data')?.textContent ?? 'null');
}
