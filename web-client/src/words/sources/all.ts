/** For the unit tests, which read either language at will. */
import { LANGUAGES, load, SUBJECTS } from '../catalogue';

await Promise.all(LANGUAGES.map((language) => load(language, SUBJECTS)));
