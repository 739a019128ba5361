import { Check, ChevronLeft, ChevronRight, CircleDashed, Paintbrush, ScanLine } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { edit } from '../../api/edits';
import { useCommands } from '../../app/commands';
import { navigate } from '../../app/navigation';
import { useWords } from '../../i18n';
import { Button, FileDrop, IconButton, Segmented, Spacer, Split, Toolbar } from '../../ui';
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

export function DesignerTab() {
  const { card } = useWorkshop();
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
  const choose = (values: Partial<typeof chosen>) => setChosen({ card: card.key, face, isFaceOnly, ...values });
  const wholeCard = cardSubject(card, face, list, useCollectionOf(card));
  const subject = isFaceOnly ? { ...wholeCard, scope: 'face' as const } : wholeCard;
  const request = useLiveRequest(card);
  const form = useRef<HTMLDivElement>(null);
  const status = statusOf(card);
  const faces = facesOf(card);

  function step(by: number) {
    const order = groups.flatMap((group) => group.cards.map(({ key }) => key));
    show(order.at((order.indexOf(card.key) + by) % order.length) ?? card.key);
  }
  const focusName = () =>
    requestAnimationFrame(() => form.current?.querySelector<HTMLInputElement>('[data-name] input')?.select());
  function finish() {
    void edit(t.done, statusChanges([card], true));
    step(1);
    focusName();
  }
  function turn() {
    choose({ face: (face + 1) % faces.length });
    focusName();
  }
  const restore = () => edit(t.restore, restoreChanges(card));
  const redesign = () => edit(t.redesign, redesignChanges(card));
  const takeArt = (file: File | undefined) => void setArt(t.artwork, card, face, file);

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
          <IconButton icon={ScanLine} label={t.restore} onPress={restore} />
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
      <Stage card={card} face={face} request={request} tuned={page === 'tuning' ? subject : undefined} />
    </FileDrop>
  );
  const inspector = (
    <div ref={form} className={shared.pane}>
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
    <Split
      id="magic-designer"
      panes={[
        {
          id: 'list',
          size: 220,
          content: <CardList label={t.cards} groups={groups} selected={card.key} onSelect={show} />,
        },
        { id: 'stage', min: 320, content: stage },
        { id: 'form', size: 372, min: 340, content: inspector },
      ]}
    />
  );
}
