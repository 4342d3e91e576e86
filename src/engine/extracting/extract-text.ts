/** The slides' `align : TU* → Dic × Dic`. */
import { Extractor, type SideLanguage } from '../../align/extractor';
import { parseLinks } from '../../align/pharaoh';
import { inOtherVarieties, isTeaching, pairOf } from '../../formats/corpus/pairs';
import { readCorpus } from '../../formats/corpus/read-corpus';
import type { Corpus, Unit } from '../../formats/corpus/unit';
import type { Reason } from '../../formats/report';
import type { InputFile } from '../../io/input-file';
import { encodingOf, wholeText } from '../../io/text';
import { EXTRACTED, type Item } from '../../item/item';
import type { Language } from '../../language/language';
import { loadLanguage, requireLanguage } from '../../language/load';
import { eachPair } from '../../memory/pages';
import { beyondCleaned } from '../../memory/segment';
import { InputError, locate } from '../../ptd/errors';
import { counted } from '../../text/numbers';
import { DistinctPairs } from './distinct-pairs';
import { fileNamesOf, NothingToLearn, type Extraction } from './extraction-job';

/** The share of the time that reading takes. */
const READING = 0.25;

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
  let [read, aligned, units, usable] = [0, 0, 0, 0];

  function work(isLast: boolean): Promise<void> | undefined {
    if (!isLast && !extractor.hasFullPart) return;
    const before = aligned;
    return extractor.work(isLast, (done, share) => {
      aligned = before + done * share * (read - before);
      onProgress?.(READING * read + (1 - READING) * aligned);
    });
  }

  function addUnit(unit: Unit): Reason | undefined | Promise<Reason | undefined> {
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
    if (segments) usable++;
    onUnit?.(outcome.stored, texts);
    for (const other of inOtherVarieties(unit, languages)) {
      const { pair, segments } = pairOf(other, languages, job.tokenized ?? false);
      if (segments)
        pairs.add(
          { texts: pair, id: unit.id, written: beyondCleaned(segments, pair) },
          !isTeaching(pair),
        );
    }
    return work(false)?.then(() => outcome.skipped) ?? outcome.skipped;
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
  function onRead(done: number): void {
    read = done;
    onProgress?.(READING * read + (1 - READING) * aligned);
  }
  const reading = { options: job.reading ?? {}, languages, onProgress: onRead };
  const { remarks } = await readCorpus(corpus, reading, addUnit);
  if (given && (given.length < units || given.slice(units).some((line) => line.trim()))) {
    throw new InputError(
      `it has ${counted(given.length, 'line')}, for ${counted(units, 'sentence pair')}`,
      { file: links.path },
    );
  }
  if (newComeFirst) await addEarlier();
  if (pairs.isEmpty || usable === 0)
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
