import type { PackRecipe } from '../recipe';
import { apertiumTables } from '../sources/apertium';

export const recipe: PackRecipe = {
  debian: ['apertium-spa-cat'],
  credits: [
    'Universal Dependencies: GSD, PUD',
    'Apertium’s analyser (https://www.apertium.org), under GPL-2.0-or-later',
  ],
  tables: ({ packages }) => apertiumTables(packages, 'spa-cat', 'spa-cat'),
};
