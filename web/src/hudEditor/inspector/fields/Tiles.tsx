import { ChevronDown } from 'lucide-react';
import { type CSSProperties, type ReactNode, use } from 'react';
import { Button, ListBox, ListBoxItem, OverlayTriggerStateContext } from 'react-aria-components';
import { classes, Field, type FieldProps, Flyout } from '../../../base/ui';
import fields from '../../../base/ui/Field.module.css';
import styles from '../Inspector.module.css';

export type Tile = { id: string; label: string; picture: ReactNode; caption?: string };

type TilesProps = {
  label: string;
  tiles: Tile[];
  columns: number;
  value: string | undefined;
  onPick: (id: string) => void;
};

/** A grid of pictures to pick from, for a flyout. A pick closes the flyout. */
export function Tiles({ label, tiles, columns, value, onPick }: TilesProps) {
  const flyout = use(OverlayTriggerStateContext);
  if (tiles.length === 0) return null;
  return (
    <ListBox
      aria-label={label}
      layout="grid"
      selectionMode="single"
      escapeKeyBehavior="none"
      autoFocus
      selectedKeys={value === undefined ? [] : [value]}
      className={styles.tiles}
      style={{ '--columns': columns } as CSSProperties}
      onSelectionChange={([picked]) => {
        if (picked !== undefined) onPick(String(picked));
        flyout?.close();
      }}
    >
      {tiles.map(({ id, label: name, picture, caption }) => (
        <ListBoxItem key={id} id={id} textValue={name} aria-label={name} className={styles.tile}>
          <span title={name} style={{ display: 'contents' }}>
            {picture}
          </span>
          {caption && <small title={name}>{caption}</small>}
        </ListBoxItem>
      ))}
    </ListBox>
  );
}

type PickerProps = FieldProps & { picture: ReactNode; name: string; isInherited: boolean; children: ReactNode };

/** Looks like a select, and opens `children`. */
export function Picker({ picture, name, isInherited, children, ...field }: PickerProps) {
  return (
    <Field labelPlace="beside" {...field}>
      {({ id }) => (
        <div className={fields.select}>
          <Flyout
            label={field.label}
            width={300}
            trigger={
              <Button id={id} className={classes(fields.input, fields.trigger)} aria-describedby={`${id}-value`}>
                <ChevronDown size={14} aria-hidden />
              </Button>
            }
          >
            {children}
          </Flyout>
          <span id={`${id}-value`} className={styles.chosen} data-value data-inherited={isInherited ? '' : undefined}>
            {picture}
            <span>{name}</span>
          </span>
        </div>
      )}
    </Field>
  );
}
