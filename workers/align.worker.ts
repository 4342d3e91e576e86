/** Started by the job worker, one for each further core, and gone with it. */
import { offerShards } from '../src/align/threads';
import { holdLifeline } from './lifeline';

offerShards();
holdLifeline();
