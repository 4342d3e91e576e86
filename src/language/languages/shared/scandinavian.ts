import type { KeyForms } from '../../descriptor';

export const scandinavianForms = (perfect: KeyForms[string] = []): KeyForms => ({
  NOUN: [
    ['definite', 'Definite=Def|Number=Sing'],
    ['plural', 'Definite=Ind|Number=Plur'],
  ],
  ADJ: [
    ['neuter', 'Definite=Ind|Gender=Neut|Number=Sing'],
    ['plural', 'Number=Plur'],
  ],
  VERB: [
    ['present', 'Mood=Ind|Tense=Pres|VerbForm=Fin'],
    ['past', 'Mood=Ind|Tense=Past|VerbForm=Fin'],
    ...perfect,
  ],
});
