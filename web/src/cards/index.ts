// What the app's frame needs of the Cards screen.

export { showAdded } from './adding';
export { finishTyping, useIsTyping } from './typing';
