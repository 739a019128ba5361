import { Copy, Eraser, SmilePlus } from 'lucide-react';
import { useRef } from 'react';
import { iconUrl } from '../../base/api/client';
import { useLanguage, useWords } from '../../base/i18n';
import { isObject, valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { Button, Flyout, Hint, TextField } from '../../base/ui';
import { Sourced } from '../look/Sourced';
import shared from '../magic.module.css';
import { designChanges, ownText, type ProxyCard, type TextKey, textAt, textPath } from '../model/cards';
import { editLive, useTypedCard } from '../model/gestures';
import { designLanguageName, designLanguages } from '../model/languages';
import type { OfficialFace } from '../model/snapshot';
import styles from './designer.module.css';
import { words } from './words';

export type FaceProps = { card: ProxyCard; face: number; official: OfficialFace };

const symbols = 'W U B R G C S X T Q E 0 1 2 3 4 5 W/U U/B B/R R/G G/W W/B U/R B/G R/W G/U'.split(' ');
const emoji = '⭐ ✨ ❤️ 🔥 💧 🌿 💀 ☀️ 🌙 ⚡ ❄️ ⚔️ 🛡️ 👑 💍 🐉 🐺 🚀'.split(' ');

export const symbolUrl = (symbol: string) => iconUrl(`mana:builtin:${symbol.replaceAll('/', '')}`);

export function textField({ card, face }: Omit<FaceProps, 'official'>, key: TextKey, label: string) {
  const own = ownText(card, face, key);
  const path = textPath(card, face, key);
  return {
    label,
    own,
    isOwn: own !== undefined,
    source: own === undefined ? ('original' as const) : ('card' as const),
    // A field keeps its focus from card to card, and each card's typing is a step of its own.
    write: (text: string | undefined, gesture?: string) =>
      editLive(label, designChanges(card, path, text), gesture && `${gesture} ${card.key} ${face}`),
  };
}

export function WordFields({ card: saved, face, official }: FaceProps) {
  const card = useTypedCard(saved);
  const t = useWords(words);
  const name = textField({ card, face }, 'name', t.name);
  const flavor = textField({ card, face }, 'flavor', t.flavor);
  const usualFlavor = name.own || flavor.own === '' ? '' : official.flavor;
  const flavorBox = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLInputElement | HTMLTextAreaElement | null>(null);

  function insert(text: string) {
    const input = lastFocused.current ?? flavorBox.current?.querySelector('textarea');
    if (!input) return;
    const { value, selectionStart: start, selectionEnd: end } = input;
    const field = input instanceof HTMLInputElement ? name : flavor;
    field.write(value.slice(0, start ?? value.length) + text + value.slice(end ?? value.length));
    const caret = (start ?? value.length) + text.length;
    requestAnimationFrame(() => input.setSelectionRange(caret, caret));
  }

  function onFocusCapture({ target }: { target: EventTarget }) {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) lastFocused.current = target;
  }

  return (
    <>
      <div data-name onFocusCapture={onFocusCapture}>
        <Sourced field={name} isText resetLabel={t.useOriginal}>
          <TextField
            label={t.name}
            value={name.own ?? ''}
            placeholder={official.name}
            onChange={(text, gesture) => name.write(text || undefined, gesture)}
          />
        </Sourced>
      </div>
      <div ref={flavorBox} onFocusCapture={onFocusCapture}>
        <Sourced field={flavor} isText>
          <TextField
            label={t.flavor}
            rows={3}
            value={flavor.own ?? ''}
            placeholder={usualFlavor || (flavor.own === '' ? t.noFlavor : t.flavorHint)}
            onChange={(text, gesture) => flavor.write(text || undefined, gesture)}
          />
        </Sourced>
      </div>
      <div className={shared.buttons}>
        <SymbolPicker onPick={insert} />
        {usualFlavor && !flavor.isOwn && (
          <Button variant="quiet" icon={Eraser} onPress={() => flavor.write('')}>
            {t.leaveOut}
          </Button>
        )}
        {!name.isOwn && <OtherLanguages card={card} face={face} />}
      </div>
    </>
  );
}

function SymbolPicker({ onPick }: { onPick: (text: string) => void }) {
  const t = useWords(words);
  const trigger = (
    <Button variant="quiet" icon={SmilePlus}>
      {t.insert}
    </Button>
  );
  return (
    <Flyout label={t.insert} trigger={trigger} width={288}>
      <div className={styles.symbols}>
        {symbols.map((symbol) => (
          <button key={symbol} type="button" onClick={() => onPick(`{${symbol}}`)}>
            <img src={symbolUrl(symbol)} alt={`{${symbol}}`} />
          </button>
        ))}
        {emoji.map((character) => (
          <button key={character} type="button" onClick={() => onPick(character)}>
            {character}
          </button>
        ))}
      </div>
      <Hint>{t.insertHint}</Hint>
    </Flyout>
  );
}

/**
 * Offers to copy the name and flavour from each other language that has them, since one language never falls back on
 * another.
 */
function OtherLanguages({ card, face }: Omit<FaceProps, 'official'>) {
  const t = useWords(words);
  const interfaceLanguage = useLanguage();
  return designLanguages.map((code) => {
    const texts = valueAt(card.proxy.design, ['faces', face, 'texts', code]);
    const name = textAt(texts, ['name']);
    if (!name || !isObject(texts)) return null;
    const label = t.useWords(designLanguageName(code, interfaceLanguage), name);
    const changes = (['name', 'flavor'] as const).flatMap((key) =>
      designChanges(card, textPath(card, face, key), ownText(card, face, key) ?? texts[key]),
    );
    return (
      <Button key={code} className={styles.offer} variant="quiet" icon={Copy} onPress={() => edit(label, changes)}>
        <span className={shared.cut}>{label}</span>
      </Button>
    );
  });
}
