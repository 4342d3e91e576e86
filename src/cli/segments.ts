import {
  caveatsOfCheck,
  checkTerms,
  findingsWorkbook,
  type Checked,
} from '../engine/terms/check-terms';
import { LEAST_SCORE } from '../engine/texts/find-matches';
import type { OpenSide } from '../engine/items/open-item';
import { openPhrasebook, phraseMatcher } from '../engine/starters/phrasebook';
import { readSegments } from '../engine/terms/read-segments';
import { sourceOf } from '../engine/items/sources';
import { termFinderFor } from '../engine/terms/term-bases';
import type { ReadOptions } from '../formats/options';
import { UNCHECKED } from '../lookup/strong';
import { matcherFor } from '../memory/matches';
import { readable } from '../memory/segment';
import { InputError } from '../ptd/errors';
import type { Finding } from '../terminology/check';
import { counted, formatScore } from '../text/numbers';
import { openCorpus } from './aligning';
import { isPtd, standardInputLines, writeFiles } from './files';
import { glossariesIn, inFile } from './sentence-input';
import { openArgument } from './input';
import { planOutput } from './overwriting';
import { pairNamedBy } from './shipped';
import { printable, tell, withProgress } from './terminal';
import { UsageError } from './usage-error';

export interface MatchOptions extends ReadOptions {
  readonly least?: number;
  readonly json?: boolean;
}

export interface CheckOptions extends ReadOptions {
  readonly glossary?: string;
  readonly output?: string;
  readonly json?: boolean;
}

const MOST_MATCHES = 5;
const HAS_FINDINGS = 3;

async function segmentsIn(
  paths: readonly string[],
  options: ReadOptions,
  takesPhrasebook = false,
): Promise<Checked & { own?: OpenSide }> {
  if (paths.length > 1 || !(pairNamedBy(paths[0]) ?? (await isPtd(paths[0])))) {
    const read = await readSegments(await openCorpus(paths), options);
    for (const remark of read.remarks) tell(remark);
    return read;
  }
  const own = await openArgument(paths[0], options);
  const { item, side } = own;
  const memory = item.memory ?? (takesPhrasebook && item.phrasebook);
  if (!memory)
    throw new InputError('it has no sentences; give the translation memory itself', {
      file: paths[0],
    });
  for (const remark of item.about.remarks ?? []) tell(`When it was extracted: ${remark}`);
  if (item.phrasebook) tell(UNCHECKED);
  return { memory, side, languages: item.languages, own };
}

export async function runMatch(paths: readonly string[], options: MatchOptions): Promise<void> {
  const { memory, side, own } = await segmentsIn(paths, options, true);
  const book = own && (await openPhrasebook([sourceOf(own)]));
  const match = book ? phraseMatcher(book) : await matcherFor(memory, side);
  await inFile('standard input', async () => {
    for await (const lines of standardInputLines()) {
      for (const line of lines) {
        const matches = (await match(line, options.least ?? LEAST_SCORE, MOST_MATCHES)).map(
          ({ score, source, target }) => ({
            score,
            source: readable(source),
            target: readable(target),
            usedBy: target.usedBy,
          }),
        );
        const rows = matches.flatMap(({ score, source, target, usedBy }) => [
          `${formatScore(score).padStart(6)}  ${source}`,
          `        ${target}${usedBy ? ` (${usedBy})` : ''}`,
        ]);
        console.log(
          options.json
            ? JSON.stringify({ matches })
            : printable([line, ...(rows.length ? rows : ['  no match'])].join('\n')),
        );
      }
    }
  });
}

function describe({ kind, term, source, target, expected }: Finding): string {
  const wanted = expected.join(' or ');
  const heading = {
    missing: `missing: ${wanted}, for ${term}`,
    forbidden: `forbidden: ${term}${wanted && `; use ${wanted}`}`,
    inconsistent: `inconsistent: also translated as ${wanted}`,
  }[kind];
  return printable(`${heading}\n  ${source}\n  ${target}`);
}

export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<void> {
  const { glossary, output, json } = options;
  if (output && !/\.xlsx$/i.test(output)) throw new UsageError('findings are written as .xlsx');
  if (output) planOutput(output);
  const { own, ...checked } = await segmentsIn(paths, options);
  const glossaries = await glossariesIn(glossary, checked.languages);
  const findTerms = await termFinderFor(glossaries, own ? [own] : [], checked.languages.from);
  if (!findTerms) tell('Without --glossary, only sources with several translations are found.');
  else for (const caveat of await caveatsOfCheck(checked.languages)) tell(caveat);
  const findings = await withProgress((stage) => checkTerms(checked, findTerms, stage('Checking')));
  if (output) await writeFiles([[output, findingsWorkbook(findings)]]);
  for (const finding of findings) console.log(json ? JSON.stringify(finding) : describe(finding));
  tell(`${counted(findings.length, 'finding')}.`);
  if (findings.length) process.exitCode = HAS_FINDINGS;
}
