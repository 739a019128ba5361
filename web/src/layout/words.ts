import { contentWords } from './contentWords';
import { lookWords } from './lookWords';

export const words = { en: { ...lookWords.en, ...contentWords.en }, es: { ...lookWords.es, ...contentWords.es } };
