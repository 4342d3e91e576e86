import type { PackRecipe } from '../recipe';
import { apertiumTables } from '../sources/apertium';

export const recipe: PackRecipe = {
  debian: ['apertium-fra-cat'],
  credits: [
    'Universal Dependencies: GSD, ParisStories',
    'Apertium’s analyser (https://www.apertium.org), under GPL-2.0-or-later',
  ],
  tables: ({ packages }) => apertiumTables(packages, 'fra-cat', 'fra-cat', { ger: 'pprs' }),
};
