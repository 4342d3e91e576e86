import { testRules, testTables, testWords } from './chains';

testRules('pl', {
  declined: 'zamknięte>zamknąć zrobieni>zrobić lepsi>dobry czytającego>czytać paleniu>palić',
  superlative: 'najlepszego>dobry największy>duży',
  'with nie-': 'niezrobiony>zrobić nieczynne>czynny niepalących>palić',
  'with bez-': 'bezglutenowe>gluten bezcukrowy>cukier',
});

testWords('pl', {
  irregular:
    'psem>pies ręce>ręka mieście>miasto ludźmi>człowiek poszłam>pójść zrobilibyśmy>zrobić grzybami>grzyb Polsce>Polska',
  unmarked: 'ogorkiem>ogórek ksiazkami>książka',
  never: 'nieczynne>czynny niezrobiony>zrobić tego>ty ma>być',
});

testTables('pl', [
  ['stół', 'NOUN', 'Case=Loc|Number=Sing', 'stole'],
  ['skanować', 'VERB', 'Mood=Ind|Number=Sing|Person=1|Tense=Pres', 'skanuję'],
]);
