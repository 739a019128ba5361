import {
  EyeOff,
  Group as GroupIcon,
  Image,
  PenTool,
  RotateCcw,
  Square,
  SquareDashedMousePointer,
  Type,
} from 'lucide-react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { valueAt } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { useTemplate } from '../base/store/useResource';
import { Button, EmptyState, IconButton } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import { keysOf } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import { Page, type PageProps } from './Page';
import { SlotForm } from './SlotForm';
import { pickSlot } from './SlotOverlay';
import styles from './Slots.module.css';
import { firstSlot, idOf, listSlots } from './slots';
import { words } from './words';

const icons = { text: Type, image: Image, shape: Square, group: GroupIcon };
const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' });

export function SlotsPage({ drawing, face }: PageProps) {
  const t = useWords(words);
  const scope = useScope();
  const shown = drawing?.[face];
  const template = useTemplate(shown?.template);
  const wanted = useRoute().target.slot ?? (shown && firstSlot(shown));
  const slots = listSlots(template?.slots ?? []);
  const slot = slots.find(({ id }) => id === wanted);
  const path = ['card_layout', 'slot_overrides', shown?.template ?? ''];
  const changed = keysOf(scope.own(path));
  const onCard = new Set(shown?.slots.flatMap((box) => box.path));

  const actions = (
    <>
      <Button
        variant="quiet"
        icon={RotateCcw}
        disabledReason={changed.length === 0 && t.nothingChanged}
        onPress={() => edit(t.resetAll, scope.set(path, undefined))}
      >
        {t.resetAll}
      </Button>
      <Button
        icon={PenTool}
        disabledReason={!template && t.nothingToEdit}
        onPress={() => navigate('editor', { template: template?.id, slot: slot?.id })}
      >
        {t.editTemplate}
      </Button>
    </>
  );
  return (
    <Page title={t.slots} about={t.aboutSlots} actions={actions} isFilled>
      {slots.length > 0 && (
        <ListBox
          className={styles.list}
          aria-label={t.slotsOf(template?.id ?? '')}
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={slot ? [slot.id] : []}
          onSelectionChange={(keys) => {
            if (keys !== 'all') pickSlot(String([...keys][0]));
          }}
        >
          {slots.map(({ id, kind, depth, properties }) => {
            const Icon = valueAt(properties, ['when']) === false ? EyeOff : icons[kind];
            return (
              <ListBoxItem
                key={id}
                id={id}
                ref={id === wanted ? reveal : undefined}
                textValue={id}
                style={{ paddingLeft: 8 + Math.min(depth, 6) * 8 }}
                data-absent={!onCard.has(id) || undefined}
              >
                <Icon size={14} aria-hidden />
                <span>{id}</span>
                {changed.includes(id) && <i role="img" aria-label={t.changed} />}
              </ListBoxItem>
            );
          })}
        </ListBox>
      )}
      {template && slot ? (
        <div className={styles.form}>
          <header>
            <h3>{slot.id}</h3>
            {!onCard.has(slot.id) && <small>{t.notOnThisCard}</small>}
            <IconButton
              icon={RotateCcw}
              label={t.reset(slot.id)}
              disabledReason={!changed.includes(slot.id) && t.nothingChanged}
              onPress={() => edit(t.reset(slot.id), scope.set([...path, slot.id], undefined))}
            />
          </header>
          <SlotForm
            key={`${template.id} ${slot.id}`}
            template={template}
            slot={slot}
            box={shown?.slots.find((box) => idOf(box) === slot.id)}
          />
        </div>
      ) : (
        (template || shown === null) && (
          <EmptyState
            icon={SquareDashedMousePointer}
            title={template ? t.pickSlot : t.noSlots}
            text={template && t.pickSlotText}
          />
        )
      )}
    </Page>
  );
}
