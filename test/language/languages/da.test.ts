import { testRules, testTables, testWords } from './chains';

testRules('da', {
  genitive: 'husets>hus børnenes>barn Norges>Norge',
  'with u-': 'ulæst>læse ugyldige>gyldig',
  'with ikke-': 'ikke-ryger>ryger',
  'with -løs': 'trådløst>tråd',
  'with -fri': 'glutenfrit>gluten',
});

testWords('da', {
  irregular: 'bøgerne>bog gik>gå skrevet>skrive større>stor hænderne>hånd',
  unmarked: 'boegerne>bog aabnede>åbne',
  never: 'ulæst>læse kun>kunne',
  compounds: 'cykelfarven>cykel+farve',
});

testTables('da', [
  ['skrive', 'VERB', 'Mood=Ind|Tense=Past', 'skrev'],
  ['bog', 'NOUN', 'Definite=Def|Number=Plur', 'bøgerne'],
]);
