import type { SiteDictionary } from '../../engine/exporting/site';
import { languagesFit } from '../../ptd/languages';

type Unkeyed = Omit<SiteDictionary, 'key'>;

/** A dictionary follows on from the earlier one from the same file, or else from one that is left with its languages. */
export function withKeys(
  all: readonly Unkeyed[],
  earlier: readonly SiteDictionary[],
): SiteDictionary[] {
  const left = new Set(earlier);
  function take({ languages, source }: Unkeyed, isByFile: boolean): string | undefined {
    const found = [...left].find(
      (each) => languagesFit(each.languages, languages) && (!isByFile || each.source === source),
    );
    if (found) left.delete(found);
    return found?.key;
  }
  const followed = all.map((each) => take(each, true)).map((key, i) => key ?? take(all[i], false));
  const used = new Set(earlier.map(({ key }) => key));
  function fresh({ languages: { from, to } }: Unkeyed): string {
    const pair = `${from ?? 'und'}-${to ?? 'und'}`;
    let number = 1;
    while (used.has(`${pair}-${number}`)) number++;
    const key = `${pair}-${number}`;
    used.add(key);
    return key;
  }
  return all.map((each, i) => ({ ...each, key: followed[i] ?? fresh(each) }));
}
