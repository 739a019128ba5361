// Lets any screen lead to a card with its form open.

import { create } from 'zustand';

/** Whether the Cards screen shows the form of the card in view. It outlives a visit to another screen. */
export const useCardForm = create<{ isOpen: boolean }>(() => ({ isOpen: false }));
