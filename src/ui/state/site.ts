/** What differs where this is a site that `ptd site` wrote. */
import { STARTERS } from '../../engine/starters/starters';
import { site } from '../../store/names';

export { site };

export const TITLE = site?.title ?? 'Pocket PTD';

export const OFFERED_STARTERS = STARTERS.filter(
  ({ language }) => site?.starters.includes(language) ?? true,
);
