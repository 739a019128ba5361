// What the app's frame needs of the Magic screen. It is loaded with the first page, so it must stay small.

export { useHeldChanges } from './model/gestures';
export { designLanguageName } from './model/languages';
