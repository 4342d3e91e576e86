import { expect, test } from 'vitest';
import { freeName } from '../../src/text/free-name';
import { languageName } from '../../src/text/language-tags';

test('a default name is the first that is free', () => {
  expect(freeName('terms', ['other'])).toBe('terms');
  expect(freeName('terms', ['terms', 'terms 2', 'terms 4'])).toBe('terms 3');
});

test.each([
  ['pt-BR', 'Portuguese (Brazil)'],
  ['es-x-int-sdl', 'Spanish (x-int-sdl)'],
  ['de-u-co-phonebk', 'German (u-co-phonebk)'],
  ['not a tag', 'not a tag'],
])('%s is called %s', (tag, name) => expect(languageName(tag)).toBe(name));
