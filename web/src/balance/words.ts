import { defineWords } from '../base/i18n';

export const words = defineWords(
  { tabs: 'Ways to study the balance', charts: 'Charts', odds: 'Odds', lab: 'Lab' },
  { tabs: 'Formas de estudiar el equilibrio', charts: 'Gráficos', odds: 'Probabilidades', lab: 'Laboratorio' },
);
