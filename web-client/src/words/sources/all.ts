/** For the unit tests, which read either language at will. */
import { LANGUAGES, load } from '../catalogue';

await Promise.all(LANGUAGES.map(load));
