import { useState } from 'react';
import { problemOf } from '../base/api/client';
import type { Change, DeckView, PieceKind, ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { edit, editOrThrow, offerUndo } from '../base/store/edits';
import { gameNow, selectCards, useGame, whenLoaded } from '../base/store/store';
import { Button, Dialog, FieldRow, NumberField, Select, Spacer, TextField } from '../base/ui';
import { useScope } from '../shell/settings/scope';
import { changedValues, type DeckForm, emptyForm, formOf, kinds, usualSizes, valuesOf } from './deckForm';
import { deckWords } from './deckWords';
import { starterColumns, starterRows } from './starterRows';
import { showAllCards } from './view';

type FieldsProps = { form: DeckForm; change: (values: Partial<DeckForm>) => void };

/** Selects the first row of the deck that is listed last, once the page shows it. */
async function showNewDeck(revision: number) {
  await whenLoaded(revision);
  const deck = gameNow().decks.toSorted((a, b) => b.index - a.index)[0];
  showAllCards();
  if (deck?.cards[0]) selectCards([deck.cards[0].key]);
}

/** Asks what a deck is: its name, its kind, its size and shape, and a board's spaces. Without a `deck`, it adds one. */
export function DeckDialog({ deck, onClose }: { deck?: DeckView; onClose: () => void }) {
  const t = useWords(deckWords);
  const game = useGame();
  const entry = useScope().effective(['decks', deck?.index ?? -1]);
  const [before] = useState(() => (deck ? formOf(deck.name, deck.kind, entry) : emptyForm('token')));
  const [form, setForm] = useState(before);
  const [problem, setProblem] = useState<ProblemView>();
  const [isSaving, setSaving] = useState(false);
  const title = deck ? t.changeDeck(deck.name) : t.addDeck;

  function change(values: Partial<DeckForm>) {
    setProblem(undefined);
    setForm((old) => ({ ...old, ...values }));
  }

  function changeFor(): Change {
    if (deck) return { op: 'change_deck', deck: deck.id, values: changedValues(before, form, entry) };
    const name = form.name.trim() || t.kindName(form.kind);
    const rows = starterRows(form.kind, name, game.language);
    return { op: 'add_deck', name, values: { ...valuesOf(form), columns: starterColumns(form.kind, rows) }, rows };
  }

  async function submit() {
    if (isSaving) return;
    setSaving(true);
    try {
      const edited = await editOrThrow(title, [changeFor()]);
      onClose();
      if (edited && !deck) await showNewDeck(edited.revision);
    } catch (error) {
      setProblem(problemOf(error));
      setSaving(false);
    }
  }

  async function remove(removed: DeckView) {
    onClose();
    if (!(await edit(t.removeDeck, [{ op: 'remove_deck', deck: removed.id }]))) return;
    showAllCards();
    offerUndo(t.removed(removed.name), removed.source === 'other' ? undefined : t.sheetStays(removed.file));
  }

  const footer = (
    <>
      {deck && (
        <Button variant="quiet" disabledReason={game.decks.length === 1 && t.onlyDeck} onPress={() => remove(deck)}>
          {t.removeDeck}
        </Button>
      )}
      <Spacer />
      <Button onPress={onClose}>{t.cancel}</Button>
      <Button type="submit" variant="primary" isPending={isSaving}>
        {deck ? t.save : t.add}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit} footer={footer} width={440}>
      <Select
        label={t.kind}
        hint={t.about(form.kind)}
        value={form.kind}
        options={kinds.map((id) => ({ id, label: t.kindName(id) }))}
        onChange={(kind: PieceKind) => change({ kind })}
      />
      <TextField
        label={t.name}
        placeholder={t.kindName(form.kind)}
        value={form.name}
        onChange={(name) => change({ name })}
      />
      <FieldRow>
        <TextField
          label={t.size}
          hint={t.sizeHint}
          placeholder={usualSizes[form.kind]}
          value={form.size}
          onChange={(size) => change({ size })}
        />
        <Select
          label={t.shape}
          value={form.shape}
          options={[
            { id: '', label: t.usualShape },
            { id: 'square', label: t.shapeSquare },
            { id: 'circle', label: t.shapeCircle },
            { id: 'hexagon', label: t.shapeHexagon },
            { id: 'flat_hexagon', label: t.shapeFlatHexagon },
          ]}
          onChange={(shape) => change({ shape })}
        />
      </FieldRow>
      {form.kind === 'die' && (
        <NumberField
          label={t.dice}
          min={1}
          max={1000}
          inherited={1}
          value={form.dice}
          onChange={(dice) => change({ dice })}
        />
      )}
      {form.kind === 'board' && <BoardFields form={form} change={change} />}
      {problem && <ProblemNote problem={problem} />}
    </Dialog>
  );
}

function BoardFields({ form, change }: FieldsProps) {
  const t = useWords(deckWords);
  const lines = { min: 1, max: 100, inherited: t.asFit };
  return (
    <>
      <Select
        label={t.grid}
        value={form.grid}
        options={[
          { id: '', label: t.noGrid },
          { id: 'square', label: t.gridSquare },
          { id: 'hexagon', label: t.gridHexagon },
          { id: 'flat_hexagon', label: t.gridFlatHexagon },
        ]}
        onChange={(grid) => change({ grid })}
      />
      {form.grid && (
        <FieldRow>
          <NumberField {...lines} label={t.columns} value={form.columns} onChange={(columns) => change({ columns })} />
          <NumberField {...lines} label={t.rows} value={form.rows} onChange={(rows) => change({ rows })} />
        </FieldRow>
      )}
      <FieldRow>
        <NumberField
          label={t.trackFrom}
          inherited={1}
          value={form.trackFrom}
          onChange={(trackFrom) => change({ trackFrom })}
        />
        <NumberField
          label={t.trackTo}
          inherited={t.noTrack}
          value={form.trackTo}
          onChange={(trackTo) => change({ trackTo })}
        />
      </FieldRow>
      <TextField
        label={t.spaces}
        hint={t.spacesHint}
        rows={2}
        value={form.spaces}
        onChange={(spaces) => change({ spaces })}
      />
    </>
  );
}
