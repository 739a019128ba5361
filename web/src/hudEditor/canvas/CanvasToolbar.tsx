import { type LucideIcon, Monitor, RectangleGoggles, RectangleHorizontal, Smartphone, Tablet } from 'lucide-react';
import { memo } from 'react';
import { useWords } from '../../base/i18n';
import { Segmented, Select, Switch } from '../../base/ui';
import type { LayoutEditor } from '../model/context';
import type { Fixture } from '../model/layout';
import { type FrameId, frameIds } from '../model/view';
import styles from './Canvas.module.css';
import { frameWords, words } from './words';

const FRAME_ICONS: Record<FrameId, LucideIcon> = {
  desktop: Monitor,
  tablet: Tablet,
  phone: Smartphone,
  phone_landscape: RectangleHorizontal,
  vr: RectangleGoggles,
};
const BUTTON_STATES = ['default', 'hover', 'pressed', 'active', 'disabled'] as const;

type Props = Pick<LayoutEditor, 'frame' | 'viewer' | 'fixture' | 'moments' | 'buttonState' | 'setView'> & {
  seats: LayoutEditor['library']['seats'];
  fixtures: Fixture[] | undefined;
  hasChrome: boolean;
  onChrome: (hasChrome: boolean) => void;
};

export const CanvasToolbar = memo(function CanvasToolbar(props: Props) {
  const { frame, viewer, fixture, moments, buttonState, setView, seats, fixtures = [], hasChrome, onChrome } = props;
  const t = useWords(words);
  const frameNames = useWords(frameWords);

  function load(id: string) {
    const index = id === '' ? undefined : Number(id);
    const chosen = index === undefined ? undefined : fixtures[index];
    const device = frameIds.find((frameId) => frameId === chosen?.device);
    setView({ fixture: index, values: {}, viewer: chosen?.viewer ?? viewer, frame: device ?? frame });
  }

  return (
    <div className={styles.toolbar}>
      <div>
        <Segmented
          label={t.frame}
          value={frame}
          options={frameIds.map((id) => ({ id, label: frameNames[id], icon: FRAME_ICONS[id] }))}
          onChange={(id) => setView({ frame: id })}
        />
        <Select
          className={styles.wide}
          label={t.previewState}
          labelPlace="inside"
          value={fixture !== undefined && fixtures[fixture] ? String(fixture) : ''}
          options={[
            { id: '', label: t.defaults },
            ...fixtures.map(({ name }, index) => ({ id: String(index), label: String(name || t.unnamed(index + 1)) })),
          ]}
          onChange={load}
        />
        <Select
          className={styles.narrow}
          label={t.viewAs}
          labelPlace="inside"
          value={viewer}
          options={[
            ...seats.map(({ id, name }) => ({ id, label: name })),
            { id: 'host', label: t.host },
            { id: 'spectator', label: t.spectator },
          ]}
          onChange={(id) => setView({ viewer: id })}
        />
      </div>
      <div>
        <span className={styles.labelled}>
          <span aria-hidden>{t.buttons}</span>
          <Segmented
            label={t.buttons}
            value={buttonState}
            options={BUTTON_STATES.map((id) => ({ id, label: t[id] }))}
            onChange={(id) => setView({ buttonState: id })}
          />
        </span>
        <Select
          className={styles.narrow}
          label={t.moments}
          labelPlace="inside"
          value={moments}
          options={(['selected', 'all', 'none'] as const).map((id) => ({ id, label: t[id] }))}
          onChange={(id) => setView({ moments: id })}
        />
        {frame !== 'vr' && <Switch label={t.chrome} value={hasChrome} onChange={onChrome} />}
      </div>
    </div>
  );
});
