import { Check, Copy, ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { routes } from '../base/api/routes';
import type { TableLinks } from '../base/api/types';
import { useWords } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { useResource } from '../base/store/useResource';
import { Button, Field, FieldRow, Hint, LinkButton, Select } from '../base/ui';
import fields from '../base/ui/Field.module.css';
import { QrCode } from '../base/ui/QrCode';
import styles from './Host.module.css';
import { words } from './words';

/** Shows the link and QR code of one seat at a time, so that a camera cannot catch a neighbour's code. */
export function Invitation({ links, whyLocal }: { links: TableLinks; whyLocal: string }) {
  const t = useWords(words);
  const { data } = useResource(routes.hud({ variant: links.variant ?? undefined }));
  const [chosen, setChosen] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const spectators = { id: '', url: links.spectator, label: t.spectators };
  const seats = links.seats.map(([id, url]) => ({
    id,
    url,
    label: data?.seats.find((seat) => seat.id === id)?.name ?? id,
  }));
  const options = [...seats, spectators];
  const { id, url, label } = options.find((option) => option.id === chosen) ?? seats[0] ?? spectators;

  return (
    <div className={styles.invitation}>
      <Select label={t.invite} labelPlace="inside" value={id} options={options} onChange={setChosen} />
      {links.is_local ? (
        <Hint>{whyLocal}</Hint>
      ) : (
        <QrCode className={styles.code} text={url} label={t.codeFor(label)} />
      )}
      <Field label={t.linkFor(label)} labelPlace="hidden">
        {(control) => (
          <input {...control} className={fields.input} readOnly value={url} onFocus={({ target }) => target.select()} />
        )}
      </Field>
      <FieldRow>
        <Button
          icon={copied === url ? Check : Copy}
          onPress={() => navigator.clipboard.writeText(url).then(() => setCopied(url), reportFailure)}
        >
          {copied === url ? t.copied : t.copy}
        </Button>
        <LinkButton href={url} icon={ExternalLink}>
          {t.openLink}
        </LinkButton>
      </FieldRow>
    </div>
  );
}
