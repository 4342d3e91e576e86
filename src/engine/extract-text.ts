/** The slides' `align : TU* → Dic × Dic`. */
import { Extractor, type GivenPair, type SideLanguage } from '../align/extractor';
import { parseLinks } from '../align/pharaoh';
import { inOtherVarieties, isTeaching, pairOf } from '../formats/corpus/pairs';
import { readPart } from '../formats/corpus/read-corpus';
import { SKIPPED_UNITS, type Corpus, type Unit } from '../formats/corpus/unit';
import { Report, type Reason } from '../formats/report';
import { baseName, type InputFile, type Progress } from '../io/input-file';
import { encodingOf, wholeText } from '../io/text';
import { EXTRACTED, type Item } from '../item/item';
import type { Language } from '../language/language';
import { loadLanguage, requireLanguage } from '../language/load';
import { eachPair } from '../memory/pages';
import { beyondCleaned, plainText } from '../memory/segment';
import { InputError, locate } from '../ptd/errors';
import { fingerprint, FingerprintMap } from '../text/fingerprint';
import { counted } from '../text/numbers';
import { fileNamesOf, NothingToLearn, type Extraction } from './extraction-job';

/** The share of the time that reading takes. */
const READING = 0.25;

const keyOf = ({ texts, hasTokens }: GivenPair): number =>
  fingerprint((hasTokens ? texts.map(plainText) : texts).join('\t'));

/** Gives an extractor each pair once. One that differs from another only in what cleaning drops is kept, but not counted again. */
class DistinctPairs {
  /** By the cleaned texts: the number of the stored pair that was aligned. */
  private readonly aligned = new FingerprintMap();
  private readonly written = new FingerprintMap();

  constructor(private readonly extractor: Extractor) {}

  get isEmpty(): boolean {
    return this.aligned.size === 0;
  }

  hasTwinOf(pair: GivenPair): boolean {
    return this.aligned.get(keyOf(pair)) !== undefined;
  }

  add(pair: GivenPair, isOnlyKept = false): { stored: number | null; skipped?: Reason } {
    const key = keyOf(pair);
    const twin = this.aligned.get(key) ?? null;
    const asWritten = pair.written ? fingerprint(`${key}\t${JSON.stringify(pair.written)}`) : key;
    if (this.written.get(asWritten) !== undefined)
      return { stored: twin, skipped: SKIPPED_UNITS.duplicate };
    const number = this.written.size;
    this.written.set(asWritten, number);
    if (twin !== null || isOnlyKept) return (this.extractor.keep(pair), { stored: twin });
    if (!this.extractor.add(pair)) return { stored: null, skipped: SKIPPED_UNITS.unaligned };
    this.aligned.set(key, number);
    return { stored: number };
  }
}

/** A pack only helps the aligner, so forms can be counted without it. Lemmas cannot. */
function analysersFor({ languages: { from, to }, countBy }: Extraction): Promise<Language[]> {
  return Promise.all(
    [from, to].map((tag) =>
      countBy === 'lemmas' ? requireLanguage(tag, 'tagger') : loadLanguage(tag),
    ),
  );
}

function sideOf({ grammar, readTokens }: Language): SideLanguage {
  return {
    read: grammar && ((word) => grammar.readings(word).at(0)),
    lemmasOf: readTokens && ((tokens) => readTokens(tokens).map(({ lemma }) => lemma)),
  };
}

export async function extractText(corpus: Corpus, job: Extraction): Promise<Item> {
  const { parts, links } = corpus;
  const { languages, onProgress, onUnit } = job;
  const analysers = await analysersFor(job);
  const extractor = new Extractor(languages, { ...job, sides: analysers.map(sideOf) });
  const pairs = new DistinctPairs(extractor);
  const given =
    links && (await wholeText(links, encodingOf(links))).replace(/\r?\n$/, '').split(/\r\n?|\n/);
  const remarks: string[] = [];
  let [read, aligned, units] = [0, 0, 0];

  function work(isLast: boolean): Promise<void> | undefined {
    if (!isLast && !extractor.hasFullPart) return;
    const before = aligned;
    return extractor.work(isLast, (done, share) => {
      aligned = before + done * share * (read - before);
      onProgress?.(READING * read + (1 - READING) * aligned);
    });
  }

  function addUnit(unit: Unit, report: Report): Promise<void> | undefined {
    const line = given?.[units] ?? '';
    units++;
    const { pair: texts, segments, skipped } = pairOf(unit, languages, job.tokenized ?? false);
    const outcome = segments
      ? pairs.add(
          {
            texts,
            id: unit.id,
            written: beyondCleaned(segments, texts),
            links: links && linksOn(line, links, units),
          },
          !isTeaching(texts),
        )
      : { stored: null, skipped };
    if (outcome.skipped) report.skip(outcome.skipped, unit.line);
    onUnit?.(outcome.stored, texts);
    for (const other of inOtherVarieties(unit, languages)) {
      const { pair, segments } = pairOf(other, languages, job.tokenized ?? false);
      if (segments)
        pairs.add(
          { texts: pair, id: unit.id, written: beyondCleaned(segments, pair) },
          !isTeaching(pair),
        );
    }
    return work(false);
  }

  /** The aligner links them again, but for those that their owner linked. */
  async function addEarlier(): Promise<void> {
    for (const { linkedBy, ...pair } of job.earlier ? eachPair(job.earlier) : []) {
      const own = linkedBy === 'owner' ? pair.links : undefined;
      const again = { ...pair, links: own, hasTokens: true };
      if (job.isEarlierCleaned && !own && !pair.written && pairs.hasTwinOf(again)) continue;
      pairs.add(again, linkedBy === 'nobody');
      await work(false);
    }
  }

  // Of two equal pairs the first stands.
  const newComeFirst = links !== undefined || job.isEarlierCleaned;
  if (!newComeFirst) await addEarlier();
  const sizes = parts.map(({ files }) =>
    files.reduce((sum, { storedSize }) => sum + storedSize, 1),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  for (const [i, part] of parts.entries()) {
    const [report, start] = [new Report(), read];
    const onRead: Progress = (done) => {
      read = start + (Math.min(1, done) * sizes[i]) / total;
      onProgress?.(READING * read + (1 - READING) * aligned);
    };
    const wanted = { languages, isOneOfSeveral: parts.length > 1 };
    await readPart(
      part,
      job.reading ?? {},
      report,
      (unit) => addUnit(unit, report),
      onRead,
      wanted,
    );
    onRead(1);
    const label = parts.length > 1 ? `${baseName(part.files[0].path)}: ` : '';
    remarks.push(...report.sentences().map((sentence) => label + sentence));
  }
  if (given && (given.length < units || given.slice(units).some((line) => line.trim()))) {
    throw new InputError(
      `it has ${counted(given.length, 'line')}, for ${counted(units, 'sentence pair')}`,
      { file: links.path },
    );
  }
  if (newComeFirst) await addEarlier();
  if (pairs.isEmpty)
    throw new NothingToLearn(
      ['there is no translated sentence to learn from.', ...remarks].join(' '),
      { file: parts[0].files[0].path },
    );
  await work(true);
  if (analysers.some(({ isStandIn }) => isStandIn))
    remarks.push(
      'A language pack could not be loaded, so words were aligned less well. Extracting again with it gives a better dictionary.',
    );
  for (const [side, tag] of [languages.from, languages.to].entries())
    if (job.countBy === 'lemmas' && !analysers[side].readTokens)
      remarks.push(
        `There is no language pack for ${tag ?? 'one side'}, so its words are counted as they are written.`,
      );
  const about = {
    name: job.name,
    isByLemma: job.countBy === 'lemmas' || undefined,
    origin: EXTRACTED,
    files: fileNamesOf(corpus),
    remarks,
  };
  return { about, ...extractor.finish() };
}

function linksOn(text: string, file: InputFile, line: number): number[] {
  try {
    return parseLinks(text);
  } catch (error) {
    throw locate(error, { file: file.path, line });
  }
}
