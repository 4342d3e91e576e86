import { openItem } from '../engine/items/open-item';
import { generalSide, STARTERS } from '../engine/starters/starters';
import { generalIn, glossaryOf, listTerms } from '../engine/terms/terms';
import type { Dictionary } from '../ptd/dictionary';
import { InputError, locate } from '../ptd/errors';
import type { Languages } from '../ptd/languages';
import { GLOSSARY_FORMATS, glossaryItem, writeGlossaryAs } from '../terminology/glossary';
import { readPatternFile } from '../terminology/patterns/file';
import { parsePatterns } from '../terminology/patterns/parse';
import { PatternError } from '../terminology/patterns/rule';
import { counted } from '../text/numbers';
import { placeIn } from '../text/place';
import { alignFiles, type AlignOptions } from './aligning';
import { isPtd, openAll, writeFiles, writeStandardOutput } from './files';
import { collectEarly, keepYoungHeapSmall } from './heap';
import { readArguments } from './input';
import { destinationOf, nameOf, writeItems } from './output';
import { shipped } from './shipped';
import { tell, withProgress } from './terminal';

export interface TermsOptions extends AlignOptions {
  readonly patterns?: string;
  readonly general?: string;
  readonly top?: number;
}

export async function runTerms(paths: readonly string[], options: TermsOptions): Promise<void> {
  collectEarly();
  keepYoungHeapSmall();
  const destination = destinationOf(options, '.tsv');
  const patterns =
    options.patterns && (await readPatternFile((await openAll([options.patterns]))[0]));
  const checkPatterns = (languages: Languages): void => {
    try {
      if (patterns) parsePatterns(patterns, languages);
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      const { line, column } = placeIn(patterns ?? '', error.at);
      throw new InputError(`${options.patterns}, line ${line}, column ${column}: ${error.reason}`);
    }
  };
  const given = options.general ? await readArguments([options.general], {}) : undefined;
  const isItem = paths.length === 1 && (await isPtd(paths[0]));
  const item = openItem(
    isItem
      ? await readArguments(paths, options)
      : await alignFiles(paths, options, { name: nameOf(destination) }, checkPatterns),
  );
  const { languages } = item;
  checkPatterns(languages);
  const general = given ? generalIn(given, languages) : await shippedGeneral(languages);
  const found = await withProgress((stage) =>
    listTerms(item, {
      side: 0,
      patterns,
      general,
      varieties: options,
      onProgress: stage('Finding terms'),
    }),
  ).catch((error: unknown) => {
    throw locate(error, { file: paths.join(', ') });
  });
  const entries = (await glossaryOf({ item, side: 0 }, found.terms)).slice(0, options.top);
  for (const remark of [...found.remarks, `${counted(entries.length, 'term')}.`]) tell(remark);

  const format = GLOSSARY_FORMATS.find((id) => id === destination.format.id);
  if (!format)
    return writeItems([[glossaryItem(entries, languages, nameOf(destination)), destination]]);
  const chunks = writeGlossaryAs(format, entries, languages);
  await (destination.path ? writeFiles([[destination.path, chunks]]) : writeStandardOutput(chunks));
}

async function shippedGeneral(languages: Languages): Promise<Dictionary | undefined> {
  const base = generalSide(languages, STARTERS);
  return base && (await shipped.read(base.starter.file)).dictionaries[base.side];
}
