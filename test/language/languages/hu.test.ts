import { testRules, testTables, testWords } from './chains';

testRules('hu', {
  'as an object': 'házamat>ház almáját>alma',
  'to or for': 'barátomnak>barát',
  with: 'barátommal>barát kocsijával>kocsi nagyobbal>nagy',
  becoming: 'szebbé>szép',
  for: 'életéért>élet',
  'as far as': 'házunkig>ház',
  in: 'kezében>kéz',
  'out of': 'zsebemből>zseb',
  into: 'szobájába>szoba',
  on: 'asztalomon>asztal',
  'off or about': 'gyerekeinkről>gyerek',
  onto: 'helyére>hely',
  at: 'szüleimnél>szülő',
  from: 'barátaitól>barát',
  towards: 'orvosához>orvos',
  as: 'tagjaként>tag',
  'as, or in a language': 'németül>német',
  'at the time of': 'érkezéskor>érkezés',
  each: 'fejenként>fej',
  plural: 'nagyobbak>nagy sültek>sül',
  'that of': 'tanáré>tanár',
  'of or from': 'szegedi>Szeged',
  'as an adverb': 'gyorsan>gyors szebben>szép gyakorlatilag>gyakorlati',
  'the one that is': 'nagyobbik>nagy',
  most: 'legszebb>szép legnagyobbat>nagy',
  present: 'láthatom>lát',
  past: 'jöhetett>jön',
  conditional: 'kaphatnék>kap',
  subjunctive: 'mehessen>megy',
  I: 'fizethetek>fizet',
  you: 'mehetsz>megy',
  'he, she or it': 'kérheti>kér',
  we: 'ülhetünk>ül',
  'you (plural)': 'láthatjátok>lát',
  they: 'jöhetnek>jön',
  'with -hatatlan': 'ihatatlan>iszik ehetetlenek>eszik',
  'with -talan': 'színtelen>szín hibátlanul>hiba',
  'with -atlan': 'olvasatlan>olvas boldogtalan>boldog',
  'with -mentes': 'cukormentes>cukor gluténmenteset>glutén',
});

testWords('hu', {
  irregular: `házakban>ház lovat>ló bokrok>bokor vízzel>víz ideje>idő ettem>eszik aludt>alszik
    elmentünk>elmegy megírta>megír engem>én Budapesten>Budapest beengedését>beengedés`,
  unmarked: 'konyvek>könyv szobajaban>szoba',
  never: 'elment>megy kinyitja>nyit sótlan>só őt>én',
  compounds: 'halászléfesztivál>halászlé+fesztivál kávéfajtáit>kávé+fajta',
});

testTables('hu', [
  ['kéz', 'NOUN', 'Case=Acc|Number=Sing', 'kezet'],
  ['busz', 'NOUN', 'Case=Ins|Number=Sing', 'busszal'],
  ['ház', 'NOUN', 'Number=Sing|Number[psor]=Plur|Person[psor]=1', 'házunk'],
  ['lát', 'VERB', 'Definite=Def|Mood=Ind|Number=Sing|Person=3|Tense=Past', 'látta'],
]);
