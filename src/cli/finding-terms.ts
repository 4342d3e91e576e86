import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Dictionary } from '../ptd/dictionary';
import { InputError, locate } from '../ptd/errors';
import type { Item } from '../ptd/item';
import { languageFits, type Languages } from '../ptd/language';
import { findTerms } from '../terminology/find-terms';
import { GLOSSARY_FORMATS, glossaryItem, writeGlossaryAs } from '../terminology/glossary';
import { readPatternFile } from '../terminology/patterns/file';
import { parsePatterns, type Patterns } from '../terminology/patterns/parse';
import { PatternError } from '../terminology/patterns/rule';
import { shippedPatterns } from '../terminology/patterns/shipped';
import { generalSide } from '../terminology/specificity';
import type { Term } from '../terminology/term';
import { counted } from '../text/numbers';
import { placeIn } from '../text/place';
import { alignFiles, openAll } from './aligning';
import type { TermsOptions } from './commands/terms';
import { refuseToOverwrite, writeFiles, writeStandardOutput } from './files';
import { readItem } from './input';
import { destinationOf, nameOf, writeItems } from './output';
import { tell, withProgress } from './terminal';

export async function runTerms(paths: readonly string[], options: TermsOptions): Promise<void> {
  const destination = destinationOf(options.output ? options : { outputFormat: 'tsv' });
  refuseToOverwrite(paths, [options.output]);
  const patternsFor = await readPatterns(options.patterns);
  const general = options.general ? await readItem([options.general], {}) : undefined;
  const isItem = paths.length === 1 && /\.ptd(\.gz)?$/i.test(paths[0]);
  const item = isItem
    ? await readItem(paths, options)
    : await alignFiles(paths, options, { name: nameOf(destination) }, patternsFor);
  const [languages] = item.dictionaries;
  const search = {
    side: 0,
    patterns: patternsFor(languages),
    general: await generalFor(languages, general),
  };
  const found = await withProgress('Finding terms', (onProgress) =>
    findTerms(item, { ...search, onProgress }),
  ).catch((error: unknown) => {
    throw locate(error, { file: paths.join(', ') });
  });
  const terms = found.terms.slice(0, options.top);
  for (const remark of [...found.remarks, `${counted(terms.length, 'term')}.`]) tell(remark);

  const entries = terms.map((term) => ({ ...term.renderings[0], note: describe(term) }));
  const format = GLOSSARY_FORMATS.find((id) => id === destination.format.id);
  if (!format) {
    const about = { name: nameOf(destination), origin: `Terms. ${item.about.origin}` };
    return writeItems([[glossaryItem(entries, languages, about), destination]]);
  }
  const chunks = writeGlossaryAs(format, entries, languages);
  await (destination.path ? writeFiles([[destination.path, chunks]]) : writeStandardOutput(chunks));
}

function describe({ renderings: [best, ...others], isContested }: Term): string {
  const rivals = others.map(({ target, count }) => `${target} (${count})`).join(', ');
  return `${counted(best.count, 'occurrence')}${isContested ? `, competing with ${rivals}` : ''}`;
}

async function readPatterns(path?: string): Promise<(languages: Languages) => Patterns> {
  if (!path) return (languages) => parsePatterns(shippedPatterns(languages), languages);
  const text = await readPatternFile((await openAll([path]))[0]);
  return (languages) => {
    try {
      return parsePatterns(text, languages);
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      const { line, column } = placeIn(text, error.at);
      throw new InputError(`${path}, line ${line}, column ${column}: ${error.reason}`);
    }
  };
}

async function generalFor(languages: Languages, given?: Item): Promise<Dictionary | undefined> {
  if (given)
    return given.dictionaries.find(({ from }) =>
      [languages.from, languages.to].some((each) => languageFits(each, from)),
    );
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../app/starters/', import.meta.url));
  const starters = readdirSync(folder).filter((name) => name.endsWith('.ptd.gz'));
  const base = generalSide(languages, starters, (name) => /^en-(\w+)\.ptd/.exec(name)?.[1] ?? '');
  return base && (await readItem([folder + base.starter], {})).dictionaries[base.side];
}
