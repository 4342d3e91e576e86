/** Mistakes that the packs' parsers make in everyday sentences, and that the words alone give away. */
import type { Grammar } from '../language/language';
import { featureOf, type Word } from '../language/trees/conllu';

/** A tagger takes a name for the pronoun that it is spelled like, even in a case that needs a preposition: Czech “Tom”. */
function withNameMended(words: readonly Word[], i: number): Word {
  const { form, wordClass, features, head, relation } = words[i];
  const isName =
    /^\p{Lu}\p{Ll}/u.test(form) && /DET|PRON/.test(wordClass) && features.includes('Case=Loc');
  if (!isName) return words[i];
  const hasSubject = words.some((word) => word.head === head && word.relation.startsWith('nsubj'));
  return {
    ...words[i],
    lemma: form,
    wordClass: 'PROPN',
    features: 'Case=Nom|Gender=Masc|Number=Sing',
    relation: hasSubject || head < 0 ? relation : 'nsubj',
  };
}

/** One can go nuts, but what a cake contains is a noun. */
function withObjectMended(words: readonly Word[], word: Word, grammar: Grammar): Word {
  const noun =
    word.wordClass === 'ADJ' &&
    word.relation === 'xcomp' &&
    word.features === 'Degree=Pos' &&
    !/^(go|drive|seem|sound|look)$/.test(words[word.head].lemma) &&
    grammar
      .readings(word.form)
      .find(({ wordClass, feats }) => wordClass === 'NOUN' && feats === 'Number=Plur');
  return noun
    ? { ...word, lemma: noun.lemma, wordClass: 'NOUN', features: noun.feats, relation: 'obj' }
    : word;
}

/** Of the finite verbs, only a command is written as one with its pronoun: llámame. */
function withCommandMended(word: Word, hasPronoun: boolean): Word {
  const isCommand =
    hasPronoun &&
    word.wordClass === 'VERB' &&
    featureOf(word, 'Mood') === 'Ind' &&
    featureOf(word, 'Tense') === 'Pres';
  return isCommand ? { ...word, features: 'Mood=Imp|Number=Sing|Person=2|VerbForm=Fin' } : word;
}

/** `tokenOf` gives each word's token. */
export function mended(
  words: readonly Word[],
  tokenOf: readonly number[],
  grammar: Grammar,
): Word[] {
  return words.map((_, i) =>
    withCommandMended(
      withObjectMended(words, withNameMended(words, i), grammar),
      tokenOf[i + 1] === tokenOf[i] &&
        words[i + 1].wordClass === 'PRON' &&
        !words[i + 1].form.startsWith("'"),
    ),
  );
}
