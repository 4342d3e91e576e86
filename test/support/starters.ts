import { openAll } from '../../src/cli/files';
import { openItem } from '../../src/engine/items/open-item';
import { readPtd } from '../../src/formats/ptd/read';

const shipped = async (path) => readPtd((await openAll([`public/starters/${path}.ptd.gz`]))[0]);

async function open(language, withModels) {
  const words = await shipped(`en-${language}`);
  const { models } = withModels ? await shipped(`context/en-${language}`) : words;
  return openItem({ ...words, models: { ...words.models, ...models } });
}

const opened = {};

/** The starter between English and a language, by default with its sentence models. */
export const starter = (language, withModels = true) =>
  (opened[`${language} ${withModels}`] ??= open(language, withModels));
