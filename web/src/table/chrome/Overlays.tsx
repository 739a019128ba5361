import { Armchair, CircleAlert, WifiOff } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { words as actionWords } from '../actions/words';
import { handRise } from '../felt/room';
import { useNotices } from '../state/notices';
import { useChrome, useScreen } from '../state/screen';
import { usePlainLink } from '../state/socket';
import { useTable } from '../state/store';
import { openMenuAt, stopSelecting, useView } from '../state/view';
import { Look, Revealed } from '../trays/Look';
import { words } from '../words';
import styles from './Overlays.module.css';

/** What floats between the top bar and the hand, and blocks nothing around it. */
export function Overlays() {
  const look = useTable(({ you }) => you.look);
  const revealed = useView((view) => view.revealed);
  const { handDrawer } = useChrome();
  const rise = useView(handRise);
  const isUpright = useScreen(({ width, height }) => height > width);
  return (
    <div className={styles.overlays} style={{ bottom: (handDrawer?.height ?? 0) + (isUpright ? rise : 0) + 8 }}>
      <SelectionBar />
      {revealed && <Revealed {...revealed} />}
      {look && <Look key={look.pile} look={look} />}
      <SeatOffer />
    </div>
  );
}

function SelectionBar() {
  const t = useWords(words);
  const selection = useView((view) => view.selection);
  const isSelecting = useView((view) => view.isSelecting);
  if (selection.size === 0 && !isSelecting) return null;
  return (
    <div className={styles.bar}>
      <span role="status">{selection.size > 0 ? t.selected(selection.size) : t.selectHint}</span>
      {selection.size > 0 && (
        <Button
          variant="primary"
          onPress={({ target }) => openMenuAt({ kind: 'cards', handles: [...selection] }, target)}
        >
          {t.actions}
        </Button>
      )}
      <Button onPress={stopSelecting}>{t.done}</Button>
    </div>
  );
}

/** Offers a seat to a host who has none, in the place where their hand would be. */
function SeatOffer() {
  const t = useWords(actionWords);
  const maySit = useTable(
    ({ you, seats }) => you.is_host && you.seat === null && !you.rules && seats.some((seat) => !seat.is_present),
  );
  if (!maySit) return null;
  return (
    <Button className={styles.offer} icon={Armchair} onPress={({ target }) => openMenuAt({ kind: 'seats' }, target)}>
      {t.takeSeat}
    </Button>
  );
}

export function Notices() {
  const t = useWords(words);
  const { notices } = useNotices();
  const link = useTable((table) => table.link);
  const plainLink = usePlainLink();
  const offersPlainLink = plainLink !== null && link === 'lost';
  return (
    // The `data-react-aria-top-layer` attribute keeps a refusal readable while a dialog is open.
    <div className={styles.notices} aria-live="polite" data-react-aria-top-layer>
      {offersPlainLink && (
        <div className={styles.plainLink}>
          <p>{t.secureLinkFails}</p>
          <a href={plainLink}>{t.joinByPlainLink}</a>
          <small>{t.plainLinkHint}</small>
        </div>
      )}
      {!offersPlainLink && (link === 'lost' || link === 'expired') && (
        <p data-refusal>
          <WifiOff size={16} aria-hidden />
          {link === 'lost' ? t.lostHint : t.expiredHint}
        </p>
      )}
      {notices.map(({ text, isRefusal }) => (
        <p key={text} role={isRefusal ? 'alert' : undefined} data-refusal={isRefusal || undefined}>
          {isRefusal && <CircleAlert size={16} aria-hidden />}
          {text}
        </p>
      ))}
    </div>
  );
}
