import { Minus, Palette, Plus } from 'lucide-react';
import type { JsonValue } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { Button, ColorField, IconButton, Menu, NumberField } from '../../base/ui';
import type { Schema } from '../../shell/codeEditor/useSchema';
import { useEditor } from '../context';
import { rounded } from '../model/lengths';
import { asObject, isObject, toTyped, valueAt } from '../model/values';
import { words } from '../words';
import { type Props, useFrame } from './fields';
import styles from './Inspector.module.css';
import type { Nesting } from './nesting';
import type { Property } from './property';

function useNamedColours() {
  const named = asObject(valueAt(useEditor().template.merged, ['colors']));
  return { names: Object.keys(named), resolve: (name: string) => toTyped(valueAt(named, [name])) };
}

function Stops({ property }: { property: Property }) {
  const t = useWords(words);
  const { resolve } = useNamedColours();
  const written = Array.isArray(property.value) ? property.value : [];
  const stops = written.map((stop, index) => {
    const [at, colour] = Array.isArray(stop) ? stop : [rounded(index / Math.max(1, written.length - 1), 3), stop];
    return { at: at ?? 0, colour: toTyped(colour), number: index + 1 };
  });
  const pairs = stops.map(({ at, colour }): JsonValue => [at, colour]);
  return (
    <>
      {stops.map(({ at, colour, number }, index) => (
        <div key={number} className={styles.stop}>
          <NumberField
            label={t.stopPosition(number)}
            labelPlace="hidden"
            unit="%"
            min={0}
            max={100}
            value={typeof at === 'number' ? at * 100 : undefined}
            onChange={(percent = 0, gesture) => property.set(pairs.with(index, [percent / 100, colour]), gesture)}
          />
          <ColorField
            label={t.stopColour(number)}
            labelPlace="hidden"
            value={colour}
            resolved={resolve(colour)}
            onChange={(next = colour, gesture) =>
              property.set(written.with(index, Array.isArray(written[index]) ? [at, next] : next), gesture)
            }
          />
          <IconButton
            icon={Minus}
            label={t.removeStop(number)}
            disabledReason={stops.length < 3 && t.twoStops}
            onPress={() => property.set(written.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button variant="quiet" icon={Plus} onPress={() => property.set([...written, written.at(-1) ?? '#ffffff'])}>
        {t.addStop}
      </Button>
    </>
  );
}

/** A colour; or, given `gradient`, a colour or a gradient. */
export function FillField({ gradient, ...props }: Props & { gradient?: Nesting & { schema: Schema } }) {
  const t = useWords(words);
  const { property } = props;
  const frame = useFrame(props);
  const { names, resolve } = useNamedColours();
  const colour = toTyped(property.value);

  if (gradient && isObject(property.value)) {
    const { Fields, schema } = gradient;
    const stops = property.child('stops');
    const first = Array.isArray(stops.value) ? [stops.value[0]].flat().at(-1) : undefined;
    const isRadial = property.value.gradient === 'radial';
    return (
      <fieldset className={styles.group} aria-label={frame.label}>
        <div className={styles.groupTitle}>
          {frame.label}
          <Button variant="quiet" onPress={() => property.set(first ?? '#ffffff')}>
            {t.useOneColour}
          </Button>
        </div>
        <div className={styles.nested}>
          {Array.isArray(stops.value) ? (
            <Stops property={stops} />
          ) : (
            <Fields parent={property} schema={schema} keys={['stops']} />
          )}
          <Fields
            parent={property}
            schema={schema}
            keys={isRadial ? ['gradient', 'center', 'radius'] : ['gradient', 'angle']}
          />
        </div>
      </fieldset>
    );
  }

  const isNaming = property.keys[0] === 'colors';
  const choices = [
    ...(isNaming ? [] : names).map((name) => ({
      label: name,
      isChecked: name === colour,
      run: () => property.set(name),
    })),
    ...(gradient
      ? [{ label: t.useGradient, run: () => property.set({ stops: [colour || '#ffffff', '#221e1b'] }) }]
      : []),
  ];
  return (
    <div className={styles.withButton}>
      <ColorField
        {...frame}
        value={typeof property.own === 'string' ? property.own : undefined}
        inherited={property.own === undefined ? colour : ''}
        resolved={resolve(colour)}
        onChange={property.set}
      />
      {choices.length > 0 && (
        <Menu items={choices}>
          <IconButton icon={Palette} label={t.moreColours(frame.label)} />
        </Menu>
      )}
    </div>
  );
}
