/** All that the rest of the client knows of the lesson. */
import { recall, remember } from '../net/storage';

/** Its scenario's name. */
export const LESSON = 'lesson';

/** Whoever opens this address begins it. */
export const LEARN = '#/learn';

/** The battle in which this browser last came to the end of it. */
export const learntIn = () => recall<string>('learnt');
export const noteLearnt = (battle: string) => remember('learnt', battle);
