export const MARKUP = '**<b>Ash</b>** [color=red]{gold}[/color]';

const ORANGE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGO40GAAAAOkAYGwUE08AAAAAElFTkSuQmCC';
const TREES = 'Alder Ash Aspen Beech Birch Cedar Ébano Elm Fir Hazel Larch Oak Pine Yew'.split(' ');
const life = { label: 'Life', value: '{seat.life}', icon: 'heart', accent: 'red' };

const furniture = [
  { id: 'status', kind: 'status', text: 'Led by {leader}', theme: { icon: 'crown', font: 'serif' } },
  {
    id: 'player_panel',
    kind: 'player_panel',
    active_when: { key: 'seat.id', is: 'red' },
    counters: [life],
    badges: [{ label: 'First', when: { key: 'seat.id', is: 'red' } }],
  },
  {
    id: 'counter',
    kind: 'counter',
    title: 'Gold',
    value: '{gold}',
    theme: { icon_image: 'ui/picture.png', font: 'retro' },
    style: { width: 150 },
    devices: { tablet: { region: 'middle_left', style: { width: '20%' } }, phone: { region: 'bottom_right' } },
  },
  { id: 'meter', kind: 'meter', title: 'Heat', value: '{gold}', max: 10, theme: { tone: 'warning', font: 'sci-fi' } },
  { id: 'log', kind: 'log', title: 'So far', theme: { font: 'mono' }, devices: { phone: { hidden: true } } },
  { id: 'hint', kind: 'hint', text: 'Press *any* [color=green]button[/color].', theme: { font: 'handwritten' } },
  {
    id: 'panel',
    kind: 'panel',
    title: 'Market',
    theme: { header_image: 'ui/picture.png' },
    style: { background: 'white', radius: 4 },
    widgets: [{ id: 'price', kind: 'counter', title: 'Price', value: 4 }],
  },
  {
    id: 'actions',
    kind: 'actions',
    buttons: [
      { id: 'moments', label: 'Moments', icon: 'sparkles', emphasis: 'strong' },
      { id: 'ask', label: 'Ask', states: { hover: { label: 'Ask now' } } },
      { id: 'huge', label: 'Grow', active_when: 'isHuge', states: { active: { label: 'Shrink' } } },
      { id: 'locked', label: 'Locked', icon: 'lock', enabled_when: { key: 'gold', is: 99 } },
    ],
    devices: { phone: { menu: true } },
  },
  { id: 'tag', kind: 'status', text: 'Draw here', attach: { zone: 'deck' }, theme: { density: 'compact' } },
  {
    id: 'giant',
    kind: 'hint',
    region: 'middle_center',
    when: 'isHuge',
    text: 'Too large',
    style: { width: 4000, height: 4000 },
    buttons: [{ id: 'huge', label: 'Enough' }],
  },
];

const moments = [
  { id: 'banner', kind: 'banner', region: 'top_center', title: 'Dawn', timing: { until: 'dismiss' } },
  { id: 'timer', kind: 'timer', title: 'Dusk in', seconds: 600 },
  { id: 'result', kind: 'result', title: 'Victory', text: 'Well played.', theme: { icon: 'trophy', tone: 'success' } },
  {
    id: 'card_spotlight',
    kind: 'card_spotlight',
    card: 'oak',
    card_label: 'Oak',
    stats: [
      { label: 'Attack', value: 4, change: 'up', icon: 'sword' },
      { label: 'Armour', value: 1, change: 'down' },
    ],
  },
  {
    id: 'prompt',
    kind: 'prompt',
    title: 'Plant a wood?',
    timing: { seconds: 600 },
    style: { width: 40, nudge_y: -200, radius: 2 },
    buttons: [{ id: 'plant', label: 'Plant' }],
  },
  {
    id: 'choice',
    kind: 'choice',
    title: 'Which trees?',
    min_picks: 2,
    options: TREES.map((id) => ({ id })),
    style: { button_size: 'lg', button_align: 'center' },
  },
];

export const KINDS = [...new Set([...furniture, ...moments].map(({ kind }) => kind))];

/** A game with every kind of widget, each under its kind's name. */
export const files = {
  'cards.csv': 'Name,Rules\nOak,Grow.\n',
  'game.json': JSON.stringify({
    format: 1,
    name: 'Widgets',
    decks: [{ id: 'main', sheet: 'cards.csv' }],
    ui: ['hud'],
    scripts: ['game.js'],
    table: { seats: ['red', 'blue'] },
  }),
  'ui/picture.png': Buffer.from(ORANGE_PIXEL, 'base64'),
  'ui/hud.layout.json': JSON.stringify({
    id: 'hud',
    state: {
      leader: { type: 'string', default: MARKUP },
      gold: { type: 'number', default: 3 },
      isHuge: { type: 'boolean', scope: 'table', default: false },
      life: { type: 'number', scope: 'seat', default: 20 },
    },
    regions: { bottom_right: { nudge_x: 5, nudge_y: -10 } },
    widgets: [...furniture, ...moments],
  }),
  'game.js': `
    table.onStart(() => table.say('The wood wakes.'));
    ui.onAction(async ({ action, seat }) => {
      if (action === 'moments') for (const id of ['banner', 'timer', 'result', 'card_spotlight']) ui.show(id, { seat });
      if (action === 'huge') ui.set('isHuge', !ui.get('isHuge'));
      if (action === 'ask') {
        await ui.prompt('prompt', seat);
        ui.set('leader', (await ui.prompt('choice', seat)).values.join(' and '));
      }
    });`,
};
