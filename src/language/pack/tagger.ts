/** Chooses each word's class. The lexicon's readings are its best features. */
import { actionsOf, search, type Task, type Weights } from './search';
import type { WordShape } from './word-shapes';

// prettier-ignore
export const CLASSES = ['ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM', 'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X'];
export const TAGGER_BEAM = 3;

const [AUX, SYM, VERB] = ['AUX', 'SYM', 'VERB'].map((name) => CLASSES.indexOf(name));
// prettier-ignore
export const NO_WORD: WordShape = { form: '', isPicture: false, readings: [], word: 0, letters: 0, starts: [0, 0], endings: [0, 0, 0, 0], classes: 0, likeliest: 0, lemma: 0, verbForms: 0, agreement: 0, cases: 0, isVerb: false, endsClause: false, candidates: [] };

interface Tagged {
  readonly position: number;
  readonly last: number;
  readonly beforeLast: number;
  /** The class and lemma of the latest verb. */
  readonly verb: number;
  readonly verbLemma: number;
}

export function taggingTask(words: readonly WordShape[]): Task<Tagged> {
  const at = (i: number): WordShape => (i < 0 || i >= words.length ? NO_WORD : words[i]);
  // For each word, the forms of the next word of its clause that is most likely a verb.
  const verbsAhead = words.map(() => 0);
  for (let i = words.length - 1; i > 0; i--) {
    const { isVerb, verbForms, endsClause } = words[i];
    verbsAhead[i - 1] = isVerb ? verbForms : endsClause ? 0 : verbsAhead[i];
  }
  return {
    start: { position: 0, last: -1, beforeLast: -1, verb: -1, verbLemma: 0 },
    steps: words.length,
    actions: CLASSES.length,
    allows: ({ position }, action) => action === SYM || !words[position].isPicture,
    next: ({ position, last, verb, verbLemma }, action) => {
      const isVerb = action === VERB || action === AUX;
      return {
        position: position + 1,
        last: action,
        beforeLast: last,
        verb: isVerb ? action : verb,
        verbLemma: isVerb ? words[position].lemma : verbLemma,
      };
    },
    describeStep({ position: i }, features) {
      const own = words[i];
      const before = at(i - 1);
      const after = at(i + 1);
      const second = at(i + 2);
      features.add(0);
      features.add(own.word);
      features.add(own.lemma);
      features.add(own.letters, +(i === 0));
      features.add(own.letters, own.classes, +(i === 0));
      features.add(own.letters, own.word);
      features.add(own.letters, before.letters, after.letters);
      for (const start of own.starts) features.add(start);
      for (const ending of own.endings) features.add(ending);
      features.add(own.classes);
      features.add(own.likeliest);
      features.add(own.classes, own.verbForms);
      features.add(before.word);
      features.add(after.word);
      features.add(at(i - 2).word);
      features.add(second.word);
      features.add(before.endings[1]);
      features.add(after.endings[1]);
      features.add(after.classes);
      features.add(after.likeliest);
      features.add(second.likeliest);
      features.add(own.word, before.word);
      features.add(own.word, after.word);
      features.add(own.word, after.likeliest);
      features.add(own.lemma, after.verbForms);
      features.add(own.lemma, verbsAhead[i]);
      features.add(own.classes, after.likeliest);
      features.add(own.classes, after.word);
      features.add(own.classes, before.lemma);
      features.add(
        own.classes,
        +((own.agreement & before.agreement) !== 0),
        +((own.agreement & after.agreement) !== 0),
      );
    },
    describe({ position, last, beforeLast, verb, verbLemma }, features) {
      const own = words[position];
      const after = at(position + 1);
      features.add(last);
      features.add(last, beforeLast);
      features.add(last, own.word);
      features.add(last, own.classes);
      features.add(last, own.likeliest, own.verbForms);
      features.add(last, own.letters);
      features.add(last, after.likeliest);
      features.add(last, own.classes, after.classes);
      features.add(verb, own.classes, own.verbForms);
      features.add(verbLemma, own.verbForms);
    },
  };
}

export function tag(words: readonly WordShape[], weights: Weights): string[] {
  return actionsOf(search(taggingTask(words), weights, TAGGER_BEAM)).map(
    (action) => CLASSES[action],
  );
}
