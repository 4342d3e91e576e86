import { testRules, testTables, testWords } from './chains';

testRules('nl', {
  'before a noun': 'aangekondigde>aankondigen lopende>lopen',
  'after “iets”': 'bijzonders>bijzonder gevaarlijks>gevaarlijk',
  diminutive: 'tafeltje>tafel boompje>boom autootje>auto',
  plural: 'tafeltjes>tafel',
  'with on-': 'ongeldige>geldig onbetaald>betalen',
  'with niet-': 'niet-roker>roker',
  'with -loos': 'draadloze>draad',
  'with -vrij': 'suikervrije>suiker',
});

testWords('nl', {
  irregular:
    'beseft>beseffen kinderen>kind steden>stad kwam>komen aangekomen>aankomen meegenomen>meenemen goedkope>goedkoop',
  unmarked: 'geinteresseerd>interesseren ideeen>idee',
  never: 'keerde>terugkeren onbetaald>betalen',
  compounds: 'fietsenkleur>fiets+kleur',
});

testTables('nl', [
  ['werken', 'VERB', 'Tense=Past|VerbForm=Part', 'gewerkt'],
  ['opbellen', 'VERB', 'Tense=Past|VerbForm=Part', 'opgebeld'],
]);
