import { eachPage } from '../../src/ptd/pack';

/** A table's pages with their index, as the store keeps them. */
export function paginate(table) {
  const pages = [...eachPage(table)];
  return {
    index: {
      firstWords: pages.map(({ firstWord }) => firstWord),
      peaks: pages.map(({ peak }) => peak),
    },
    pages: pages.map(({ bytes }) => bytes),
  };
}
