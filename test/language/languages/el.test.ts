import { expect, test } from 'vitest';
import { greek } from '../../../src/language/languages/el';
import { searchKey } from '../../../src/text/fold';
import { testRules, testTables, testWords } from './chains';

testRules('el', {
  'with α-': 'άγλυκος>γλυκός ακατάλληλη>κατάλληλος',
  'with αν-': 'ανώριμο>ώριμος ανάξιος>άξιος',
  'with μη-': 'μη-εμπορικός>εμπορικός',
});

testWords('el', {
  irregular: `ανθρώπου>άνθρωπος γυναικών>γυναίκα τσαγιού>τσάι προβλήματα>πρόβλημα καφέδες>καφές πόλεων>πόλη
    απάντησή>απάντηση έγραψα>γράφω γράφτηκε>γράφω είπα>λέω ήρθε>έρχομαι έφαγα>τρώω ήταν>είμαι μπήκε>μπαίνω
    κοιμόμουν>κοιμάμαι αδύνατη>αδύνατος Ελλάδας>Ελλάδα`,
  unmarked:
    'ΔΡΟΜΟΣ>δρόμος ΠΑΙΔΙΩΝ>παιδί ΕΙΣΙΤΗΡΙΑ>εισιτήριο ΠΗΓΑ>πηγαίνω μιλατε>μιλάω ΠΡΟΪΟΝΤΑ>προϊόν',
  never: 'αδύνατη>δυνατός άγνωστοι>γνωστός σου>εγώ νομού>νόμος',
});

testTables('el', [
  ['άνθρωπος', 'NOUN', 'Case=Gen|Number=Plur', 'ανθρώπων'],
  ['βαθύς', 'ADJ', 'Case=Nom|Gender=Fem|Number=Sing', 'βαθιά'],
  ['γράφω', 'VERB', 'Mood=Ind|Number=Sing|Person=1|Tense=Past', 'έγραψα'],
  ['μπορώ', 'VERB', 'Mood=Sub|Number=Plur|Person=1', 'μπορέσουμε'],
]);

test.each(['άνθρωπος', 'παιδιού', 'τσάι', 'ταΐζω', 'γεύμα', 'και', 'ή'])(
  'paradigms give back %s, and keep its search key',
  (word) => {
    const stored = greek.inParadigms?.stored(word) ?? '';
    expect([greek.inParadigms?.written(stored), searchKey(stored)]).toEqual([
      word,
      searchKey(word),
    ]);
  },
);
