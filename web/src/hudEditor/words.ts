import { defineWords } from '../i18n';

export const words = defineWords(
  {
    inspector: 'Inspector',
    widget: 'Widget',
    state: 'State',
    previews: 'Previews',
    problems: 'Problems',
    json: 'JSON',
  },
  {
    inspector: 'Inspector',
    widget: 'Widget',
    state: 'Estado',
    previews: 'Vistas',
    problems: 'Problemas',
    json: 'JSON',
  },
);
