import type { Grammar, Reading } from '../language';
import { chooseReadings } from './choose-readings';
import { splitCompound } from './compounds';
import type { PackFiles } from './files';
import { label } from './labeller';
import { Morphology } from './morphology';
import { parse, parserWords } from './parser';
import type { PackPart } from './shipped';
import { textSplitter } from './split-text';
import { tag } from './tagger';
import { guessReadings, guessTables, inflect } from './unknown-words';
import { shapeReader } from './word-shapes';

export type PartLoader = <Part extends PackPart>(part: Part) => Promise<PackFiles[Part]>;

/** One code path for every language: what differs is in the files. */
export async function grammarOf(load: PartLoader): Promise<Grammar> {
  const morphology = new Morphology(await load('words'));
  const shapeOf = shapeReader(morphology);

  async function tagger(): Promise<(words: readonly string[]) => Reading[]> {
    const { tags, readings } = await load('tagger');
    return (words) => {
      const shapes = words.map(shapeOf);
      return chooseReadings(morphology, shapes, tag(shapes, tags), readings);
    };
  }

  return {
    ...textSplitter(morphology),
    readings: morphology.readings,
    guesses: (word) => guessReadings(morphology, word),
    inflect: (lemma, wordClass, feats) => inflect(morphology, lemma, wordClass, feats),
    tables(lemma) {
      const known = morphology.tables(lemma);
      return known.length ? known : guessTables(morphology, lemma).slice(0, 1);
    },
    compoundParts(word) {
      const { modifiers = [], head = '' } = splitCompound(morphology, word) ?? {};
      const readings = modifiers.length ? morphology.readings(head) : [];
      const last = readings.find(({ wordClass }) => wordClass === 'NOUN') ?? readings.at(0);
      const parts = last ? [...modifiers, last] : [];
      // A word that is commoner than its parts only seems to be made of them: Kartoffel, Mitglied.
      const own = morphology.readings(word).at(0)?.frequency ?? 0;
      return parts.every(({ frequency }) => frequency > own) ? parts : [];
    },
    tagger,
    async parser() {
      const [read, { relations, heads: forHeads, labels }] = await Promise.all([
        tagger(),
        load('parser'),
      ]);
      return (forms) => {
        const readings = read(forms);
        const words = parserWords(forms, readings);
        const heads = parse(words, forHeads);
        const named = label(words, heads, relations, labels);
        return readings.map((reading, i) => ({ ...reading, head: heads[i], relation: named[i] }));
      };
    },
  };
}
