import { Check, Copy, ExternalLink, Info, RefreshCw } from 'lucide-react';
import { useRef, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, LinkButton } from '../../base/ui/Button';
import { QrCode } from '../../base/ui/QrCode';
import { notify } from '../state/notices';
import { send } from '../state/socket';
import { useTable } from '../state/store';
import { closePanel } from '../state/view';
import { Dialog } from './Dialog';
import { Choices, Line } from './fields';
import styles from './Panels.module.css';
import { words } from './words';

/** Shows the link and QR code of one seat at a time, so that a camera cannot catch a neighbour's code. */
export function Invitations() {
  const t = useWords(words);
  const { you, seats, game } = useTable();
  const [chosen, setChosen] = useState(() => seats.find(({ is_present }) => !is_present)?.id ?? null);
  const [copied, setCopied] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const options = you.invitations.map(({ seat: value, url }) => {
    const seat = seats.find(({ id }) => id === value);
    return { value, url, label: seat?.name ?? t.spectators, color: seat?.color, isPresent: seat?.is_present };
  });
  const shown = options.find(({ value }) => value === chosen);

  function renew(seat: string | null) {
    if (send({ type: 'renew_link', seat })) notify(t.renewed);
  }

  async function copy(url: string) {
    field.current?.select();
    // Plain HTTP on a network has no clipboard API. If both fail, the link is left selected.
    const byApi = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (byApi || document.execCommand('copy')) setCopied(url);
  }

  return (
    <Dialog title={t.invite} width={460}>
      {game?.is_local && (
        <p className={styles.warning}>
          <Info size={16} aria-hidden />
          <span>
            {t.localOnly} <code>--lan</code>.
          </span>
        </p>
      )}
      <Choices label={t.invite} options={options} value={chosen} onChange={setChosen} />
      {shown && (
        <div className={styles.invitation}>
          <QrCode className={styles.code} text={shown.url} label={t.codeFor(shown.label)} />
          <div>
            <label className={styles.field}>
              {t.linkFor(shown.label)}
              <input ref={field} readOnly value={shown.url} onFocus={({ target }) => target.select()} />
            </label>
            <div className={styles.row}>
              <Button variant="primary" icon={copied === shown.url ? Check : Copy} onPress={() => copy(shown.url)}>
                {copied === shown.url ? t.copied : t.copy}
              </Button>
              <LinkButton href={shown.url} icon={ExternalLink}>
                {t.open}
              </LinkButton>
            </div>
            {shown.value !== null && <p className={styles.hint}>{t.inviteHint}</p>}
            {shown.isPresent && <p className={styles.present}>{t.here}</p>}
            <div className={styles.row}>
              <Button icon={RefreshCw} onPress={() => renew(shown.value)}>
                {t.renew}
              </Button>
            </div>
            <p className={styles.hint}>{t.renewHint}</p>
          </div>
        </div>
      )}
    </Dialog>
  );
}

export function Saves() {
  const t = useWords(words);
  const saves = useTable(({ you }) => you.saves);
  const [name, setName] = useState('');
  return (
    <Dialog
      title={t.saves}
      onSubmit={() => {
        if (send({ type: 'save', name: name.trim() })) setName('');
      }}
    >
      <p className={styles.hint}>{t.savesHint}</p>
      <div className={styles.row}>
        <Line label={t.saveName} value={name} onChange={setName} maxLength={40} required />
        <Button type="submit" variant="primary">
          {t.save}
        </Button>
      </div>
      {saves.length > 0 && <p className={styles.hint}>{t.earlierHint}</p>}
      {saves.map((save) => (
        <div key={save} className={styles.stepper}>
          <span>{save}</span>
          <Button
            aria-label={t.loadSave(save)}
            onPress={() => {
              if (send({ type: 'load', name: save })) closePanel();
            }}
          >
            {t.load}
          </Button>
        </div>
      ))}
    </Dialog>
  );
}

export function Faults() {
  const t = useWords(words);
  const faults = useTable(({ you }) => you.faults);
  return (
    <Dialog title={t.faults} width={600}>
      <p className={styles.hint}>{faults.length > 0 ? t.faultsHint : t.noFaults}</p>
      {[...faults.entries()].map(([position, { at, message }]) => (
        <p key={position} className={styles.fault}>
          {at && <code>{at}</code>}
          {message}
        </p>
      ))}
    </Dialog>
  );
}
