import { Check, ChevronLeft, ChevronRight, CircleDashed, Paintbrush, ScanLine } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useWords } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { Button, FileDrop, IconButton, Segmented, Spacer, Split, Toolbar } from '../../base/ui';
import { useCommands } from '../../shell/navigation/commands';
import { navigate, useRoute } from '../../shell/navigation/routes';
import { CardList } from '../CardList';
import shared from '../magic.module.css';
import { setArt } from '../model/art';
import { facesOf, type ProxyCard, redesignChanges, restoreChanges, statusChanges, statusOf } from '../model/cards';
import { groupsOf } from '../model/grouping';
import { cardSubject } from '../model/inheritance';
import { NoCards } from '../parts';
import { Stage, useLiveRequest } from '../Stage';
import { words as common } from '../words';
import { useCollectionOf, useGrouping, useWorkshop } from '../workshop';
import { Inspector, type Page } from './Inspector';
import { words } from './words';

const show = (card: string) => navigate('magic', { tab: 'designer', card }, { replace: true });

const nameField = () => document.querySelector<HTMLInputElement>('[data-name] input');
const startTyping = () =>
  void requestAnimationFrame(() => {
    if (document.activeElement !== nameField()) nameField()?.select();
  });

export function DesignerTab() {
  const { card } = useWorkshop();
  useEffect(() => {
    if (useRoute.getState().target.card) startTyping();
  }, []);
  return card ? <Designer card={card} /> : <NoCards />;
}

function usePastedPicture(take: (file: File) => void) {
  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const [file] = event.clipboardData?.files ?? [];
      // A spreadsheet's cell comes as both a picture and a text.
      const isText =
        event.clipboardData?.types.includes('text/plain') && event.clipboardData.types.includes('text/html');
      if (!file || isText) return;
      event.preventDefault();
      take(file);
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });
}

function Designer({ card }: { card: ProxyCard }) {
  const t = { ...useWords(common), ...useWords(words) };
  const { list } = useWorkshop();
  const groups = groupsOf(list, useGrouping().grouping);
  const [page, setPage] = useState<Page>('content');
  const [chosen, setChosen] = useState({ card: '', face: 0, isFaceOnly: false });
  const { face, isFaceOnly } = chosen.card === card.key ? chosen : { face: 0, isFaceOnly: false };
  const latestFace = useRef(face);
  latestFace.current = face;
  function choose(values: Partial<typeof chosen>) {
    latestFace.current = values.face ?? face;
    setChosen({ card: card.key, face, isFaceOnly, ...values });
  }
  const wholeCard = cardSubject(card, face, list, useCollectionOf(card));
  const subject = isFaceOnly ? { ...wholeCard, scope: 'face' as const } : wholeCard;
  const request = useLiveRequest(card);
  const status = statusOf(card);
  const faces = facesOf(card);

  const order = groups.flatMap((group) => group.cards);
  const position = order.findIndex(({ key }) => key === card.key);

  // Applies a change and renders it at once, so that the very next key is typed into the new name field.
  function switchTo(change: () => void, isTyping = true) {
    flushSync(change);
    if (isTyping) nameField()?.select();
  }
  function step(by: number) {
    switchTo(
      () => show(order.at((position + by) % order.length)?.key ?? card.key),
      document.activeElement === nameField(),
    );
  }
  function finish() {
    void edit(t.done, statusChanges([card], true));
    const draft = [...order.slice(position + 1), ...order.slice(0, position)].find(
      (other) => statusOf(other) === 'draft',
    );
    if (draft) switchTo(() => show(draft.key));
  }
  const turn = () => switchTo(() => choose({ face: (face + 1) % faces.length }));
  const restore = () => edit(t.restore, restoreChanges(card));
  const redesign = () => edit(t.redesign, redesignChanges(card));
  // A drop first picks the half that it lands on, and its file comes a moment later.
  const takeArt = (file: File | undefined) => void setArt(t.artwork, card, latestFace.current, file);

  // These keys are caught first, because the list and the buttons would otherwise handle them.
  function onKeyDownCapture(event: KeyboardEvent) {
    const withEnter = event.altKey ? turn : (event.ctrlKey || event.metaKey) && finish;
    const run = { Enter: withEnter, PageUp: () => step(-1), PageDown: () => step(1) }[event.key];
    if (!run || !event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }

  usePastedPicture(takeArt);
  useCommands([
    { label: t.previous, keys: ['PageUp', 'Alt+ArrowUp'], whileTyping: true, run: () => step(-1) },
    { label: t.next, keys: ['PageDown', 'Alt+ArrowDown'], whileTyping: true, run: () => step(1) },
    { label: t.doneAndNext, keys: 'Mod+Enter', whileTyping: true, run: finish },
    ...(faces.length > 1 ? [{ label: t.otherFace, keys: 'Alt+Enter', whileTyping: true, run: turn }] : []),
    status === 'original' ? { label: t.redesign, run: redesign } : { label: t.restore, run: restore },
  ]);

  const stage = (
    <FileDrop className={shared.pane} label={t.dropArt} onFiles={([file]) => takeArt(file)}>
      <Toolbar>
        <IconButton icon={ChevronLeft} label={t.previous} keys="PageUp" onPress={() => step(-1)} />
        <IconButton icon={ChevronRight} label={t.next} keys="PageDown" onPress={() => step(1)} />
        <h2 className={shared.cut}>{card.proxy.original_name}</h2>
        <Spacer />
        {status === 'original' ? (
          <Button icon={Paintbrush} onPress={redesign}>
            {t.redesign}
          </Button>
        ) : (
          <Button variant="quiet" icon={ScanLine} onPress={restore}>
            {t.restore}
          </Button>
        )}
        {status === 'done' && (
          <Button icon={CircleDashed} onPress={() => edit(t.markDraft, statusChanges([card], false))}>
            {t.markDraft}
          </Button>
        )}
        {status === 'draft' && (
          <Button variant="primary" icon={Check} tooltip={t.doneAndNext} keys="Mod+Enter" onPress={finish}>
            {t.markDone}
          </Button>
        )}
      </Toolbar>
      <Stage
        card={card}
        face={face}
        request={request}
        tuned={page === 'tuning' ? subject : undefined}
        onPoint={(pointed) => choose({ face: pointed })}
      />
    </FileDrop>
  );
  const inspector = (
    <div className={shared.pane}>
      {faces.length > 1 && (
        <div className={shared.faces}>
          <Segmented
            label={t.face}
            value={String(face)}
            options={card.proxy.face_names.map((label, index) => ({ id: String(index), label }))}
            onChange={(id) => choose({ face: Number(id) })}
          />
        </div>
      )}
      <Inspector
        sample={{ card, face, request }}
        subject={subject}
        page={page}
        onPage={setPage}
        onScope={(scope) => choose({ isFaceOnly: scope === 'face' })}
      />
    </div>
  );
  return (
    <div className={shared.pane} onKeyDownCapture={onKeyDownCapture}>
      <Split
        id="magic-designer"
        panes={[
          {
            id: 'list',
            size: 220,
            content: (
              <CardList label={t.cards} groups={groups} selected={card.key} onSelect={show} onClick={startTyping} />
            ),
          },
          { id: 'stage', min: 320, content: stage },
          { id: 'form', size: 372, min: 340, content: inspector },
        ]}
      />
    </div>
  );
}
