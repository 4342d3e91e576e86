import { packsIn } from '../../src/cli/packs';
import { readPacksWith } from '../../src/language/load';

readPacksWith(packsIn('public'));
