import { Undo2 } from 'lucide-react';
import type { SlotBox } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { Button, FieldRow, Hint, IconButton, type Length, LengthField, NumberField, toPixels } from '../../base/ui';
import { useEditor } from '../context';
import { type Axis, along, pointOf } from '../model/geometry';
import { boxAt, isInFlow, isLocked } from '../model/slots';
import type { Transform } from '../model/transform';
import { isSet } from '../model/values';
import { useUnit } from '../preferences';
import { useArrangeCommands } from '../slotCommands';
import { words } from '../words';
import styles from './Inspector.module.css';
import type { Property } from './property';

/** Fields for the position and size that the slot has on this card, whichever keys decide them. */
function Measures({ box }: { box: SlotBox }) {
  const t = useWords(words);
  const unit = useUnit();
  const { transform } = useEditor();
  const { path } = box;
  const size = { x: box.rect[2], y: box.rect[3] };
  const centre = pointOf(box, 0.5, 0.5);

  const field = (label: string, value: number, step: string, toTransform: (by: number) => Transform, min?: number) => {
    const change = (length: Length | undefined, gesture: string) => {
      const pixels = length === undefined ? undefined : toPixels(length);
      if (pixels !== undefined) transform(step, [toTransform(pixels - value)], gesture);
    };
    return <LengthField label={label} labelPlace="inside" unit={unit} min={min} value={value} onChange={change} />;
  };
  const position = (label: string, axis: Axis) =>
    field(label, centre[axis] - size[axis] / 2, t.move, (by) => ({ kind: 'move', path, by: along(axis, by) }));
  const extent = (label: string, axis: Axis) => {
    const edges = (by: number) => ({ left: 0, top: 0, right: along(axis, by).x, bottom: along(axis, by).y });
    return field(label, size[axis], t.resize, (by) => ({ kind: 'resize', path, edges: edges(by) }), 1);
  };
  return (
    <>
      <FieldRow>
        {position('X', 'x')}
        {position('Y', 'y')}
      </FieldRow>
      <FieldRow>
        {extent(t.width, 'x')}
        {extent(t.height, 'y')}
      </FieldRow>
    </>
  );
}

export function Placement({ slot }: { slot: Property }) {
  const t = useWords(words);
  const { selection, template, rendering } = useEditor();
  const arrangements = useArrangeCommands();
  const path = selection.length === 1 ? selection[0] : undefined;
  const box = path && boxAt(rendering.face?.slots ?? [], path);
  const isHeld = path && isLocked(template.slots, path);
  const rotate = slot.child('rotate');
  const offset = slot.child('offset');
  return (
    <div className={styles.placement}>
      <div className={styles.arrange}>
        {arrangements.map(({ label, icon, keys, disabledReason, run }) => (
          <IconButton key={label} {...{ label, icon, keys, disabledReason }} onPress={run} />
        ))}
      </div>
      {box && !isHeld && (
        <>
          <Measures box={box} />
          <FieldRow>
            <NumberField
              label={t.rotation}
              labelPlace="inside"
              unit="°"
              value={typeof rotate.own === 'number' ? rotate.own : undefined}
              inherited={String(rotate.value ?? 0)}
              onChange={rotate.set}
            />
            {isSet(offset.own) ? (
              <Button variant="quiet" icon={Undo2} tooltip={t.moveBackHint} onPress={() => offset.set(undefined)}>
                {t.moveBack}
              </Button>
            ) : (
              <span />
            )}
          </FieldRow>
        </>
      )}
      {path && !box && <Hint>{t.notOnCard}</Hint>}
      {isHeld && <Hint>{t.isLocked}</Hint>}
      {box && !isHeld && isInFlow(template.slots, box.path) && <Hint>{t.inFlow}</Hint>}
    </div>
  );
}
