import { ChevronDown, Magnet } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { Button, IconButton, Menu, Segmented } from '../../base/ui';
import { useCommands } from '../../shell/navigation/commands';
import { RULER_UNITS, useEditorPreferences } from '../preferences';
import { words } from '../words';
import { LIFE_SIZE, type Viewport } from './useViewport';

const ZOOM_STEP = 1.4;

export function ViewControls({ viewport: { view, zoomBy, fit } }: { viewport: Viewport }) {
  const t = useWords(words);
  const { unit, snaps } = useEditorPreferences();
  const zooms = [
    { label: t.zoomIn, keys: ['+', '=', 'Mod+='], run: () => zoomBy(ZOOM_STEP) },
    { label: t.zoomOut, keys: ['-', 'Mod+-'], run: () => zoomBy(1 / ZOOM_STEP) },
    { label: t.zoomToFit, keys: ['0', 'Mod+0'], run: fit },
    { label: t.lifeSize, keys: '1', run: () => zoomBy(LIFE_SIZE / view.zoom) },
  ];
  useCommands(zooms);
  const percent = `${Math.round((100 * view.zoom) / LIFE_SIZE)}%`;
  return (
    <>
      <IconButton
        icon={Magnet}
        label={t.snap}
        tooltip={t.snapHint}
        isSelected={snaps}
        onPress={() => useEditorPreferences.setState({ snaps: !snaps })}
      />
      <Segmented
        label={t.units}
        value={unit}
        options={RULER_UNITS.map((id) => ({ id, label: id }))}
        onChange={(chosen) => useEditorPreferences.setState({ unit: chosen })}
      />
      <Menu items={zooms}>
        <Button variant="quiet" aria-label={`${t.zoom}: ${percent}`}>
          {percent}
          <ChevronDown size={14} aria-hidden />
        </Button>
      </Menu>
    </>
  );
}
