import { testRules, testTables, testWords } from './chains';

testRules('sv', {
  genitive: 'husets>hus barnens>barn Sveriges>Sverige',
  'with o-': 'oläst>läsa ogiltiga>giltig',
  'with icke-': 'icke-rökare>rökare',
  'with -lös': 'trådlöst>tråd',
  'with -fri': 'glutenfritt>gluten',
});

testWords('sv', {
  irregular: 'böckerna>bok gick>gå skrivna>skriva större>stor händerna>hand',
  unmarked: 'bockerna>bok oeppnade>öppna',
  never: 'oläst>läsa sockerfri>socker',
  compounds: 'cykelfärgen>cykel+färg',
});

testTables('sv', [
  ['skriva', 'VERB', 'VerbForm=Sup', 'skrivit'],
  ['stad', 'NOUN', 'Definite=Def|Number=Plur', 'städerna'],
]);
