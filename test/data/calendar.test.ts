import { expect, test } from 'vitest';
import { interpret } from '../../src/engine/words/interpret';
import { search } from '../../src/engine/words/look-up';
import { STARTERS } from '../../src/engine/starters/starters';
import { starter } from '../support/starters';

const DATES = [
  ...Array.from({ length: 12 }, (_, month) => [{ month: 'long' }, new Date(2020, month, 5)]),
  ...Array.from({ length: 7 }, (_, day) => [{ weekday: 'long' }, new Date(2020, 1, day + 1)]),
];

// Some are people's names too, which the starters leave out, and some are other words in lower case.
test.each(STARTERS.map(({ language }) => language))(
  'the months and the days of %s lead to their English names',
  async (language) => {
    const side = { item: await starter(language, false), side: 1 };
    const missed = [];
    for (const [options, date] of DATES) {
      const [own, english] = [language, 'en'].map((tag) =>
        new Intl.DateTimeFormat(tag, options).format(date),
      );
      // A number says it already.
      if (/\d/.test(own)) continue;
      const { entries } = await search(own, [side]);
      // Some are in a case, and lead to their dictionary form.
      const first = entries.at(0) ?? (await interpret(own, [side])).inflected.at(0);
      if (!first?.translations.slice(0, 2).some(({ word }) => word === english)) missed.push(own);
    }
    expect(missed).toEqual([]);
  },
);
