import { countAt, totalCount } from '../../ptd/dictionary';
import type { Writer } from '../format';
import { pairRows } from './pair-rows';
import { withDatabase } from '../sqlite-engine';

/** nat-ptd's layout. */
export const writeSqlite: Writer = async function* (item) {
  const [dictionary] = item.dictionaries;
  yield await withDatabase(null, (database) => {
    database.run(
      'BEGIN; CREATE TABLE trans (w, t, p REAL); CREATE TABLE occs (w, occ INTEGER); CREATE TABLE meta (k PRIMARY KEY, v)',
    );
    const addPair = database.prepare('INSERT INTO trans VALUES (?, ?, ?)');
    for (const { word, translation, p } of pairRows(item)) addPair.run([word, translation, p]);
    const addCount = database.prepare('INSERT INTO occs VALUES (?, ?)');
    dictionary.words.forEach((word, row) => addCount.run([word, countAt(dictionary, row)]));
    database.run("INSERT INTO meta VALUES ('size', ?), ('count', ?)", [
      String(totalCount(dictionary) || 0),
      String(dictionary.words.length),
    ]);
    if (item.about.credits)
      database.run("INSERT INTO meta VALUES ('credits', ?)", [item.about.credits]);
    database.run('CREATE INDEX transPM ON trans (w, t); CREATE INDEX occsPM ON occs (w); COMMIT');
    return database.export();
  });
};
