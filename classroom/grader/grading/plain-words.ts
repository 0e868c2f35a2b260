/** chai's words for a comparison, and a person's. The first that fits is used. */
const WORDINGS: readonly (readonly [RegExp, string])[] = [
  // A regular expression means nothing to a beginner. The test's own words say what it is for.
  [/^(not )?to (not )?match \/.*/s, 'other text'],
  [/ matching \/.*/s, ' with another message'],
  [/^to be above /, 'more than '],
  [/^to be below /, 'less than '],
  [/^to be within (\S+)\.\.(\S+)$/, 'from $1 to $2'],
  [/^to be close to (\S+) \+\/- (\S+)$/, '$1, give or take $2'],
  [/^to have a length above /, 'a length of more than '],
  [/^to have a length below /, 'a length of less than '],
  [/^to have a length of (\S+) but got \S+$/, 'a length of $1'],
  [/^(not to|to not) (deeply )?equal /, 'anything but '],
  [/^(not to|to not) be empty$/, 'at least one'],
  [/^to be empty$/, 'none'],
  [/^(not to|to not) (deep )?include /, 'something without '],
  [/^to (deep )?include /, 'something with '],
  [/^to have the same members as (.*)/s, '$1, in any order'],
  [/^(not to|to not) be /, 'not '],
  [/^to (be|have) /, ''],
];

/** 'to be above +0' becomes 'more than 0'. */
export function inPlainWords(relation: string): string {
  const [pattern = '', words = ''] = WORDINGS.find(([each]) => each.test(relation)) ?? [];
  return relation.replace(pattern, words).replaceAll(/(?<=^|[ [])\+0(?!\.?\d)/g, '0');
}
