import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Language = 'en' | 'es';
export type Scheme = 'system' | 'light' | 'dark';
type Preferences = { language: Language; scheme: Scheme };

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: navigator.language.startsWith('es') ? 'es' : 'en', scheme: 'system' }), {
    name: 'overhand.preferences',
  }),
);

function applyToPage({ language, scheme }: Preferences) {
  document.documentElement.lang = language;
  document.documentElement.style.colorScheme = scheme === 'system' ? 'light dark' : scheme;
}

applyToPage(usePreferences.getState());
usePreferences.subscribe(applyToPage);
