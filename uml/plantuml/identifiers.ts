/** At the start of a line, PlantUML takes these for commands, whatever their case. */
const COMMAND =
  /^(abstract|allow_?mixing|annotation|caption|center|circle|class|dataclass|diamond|end|entity|enum|exception|footer|header|hide|interface|json|left|legend|mainframe|map|metaclass|namespace|newpage|note|object|package|page|protocol|record|remove|restore|right|rotate|scale|set|show|skin|skinparam|sprite|state|stereotype|struct|title|together|url)$/i;

/** Gives a function that turns each name into a word that PlantUML takes, and never the same twice. */
export function identifiers(): (name: string) => string {
  const taken = new Set<string>();
  const uses = new Map<string, number>();
  return (name) => {
    const word = name.replaceAll(/[^a-z\d]+/gi, '_').replace(/^(?![a-z])/i, 'T');
    let id = COMMAND.test(word) ? `${word}_` : word;
    while (taken.has(id)) {
      const count = (uses.get(word) ?? 1) + 1;
      uses.set(word, count);
      id = `${word}_${count}`;
    }
    taken.add(id);
    return id;
  };
}
