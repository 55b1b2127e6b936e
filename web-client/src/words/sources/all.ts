/** For the unit tests that read either language at will. */
import { LANGUAGES, load, SUBJECTS } from '../catalogue';

await Promise.all(LANGUAGES.map((language) => load(language, SUBJECTS)));
