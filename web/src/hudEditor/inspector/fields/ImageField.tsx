import { Braces, Upload } from 'lucide-react';
import { use } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { fileUrl, upload } from '../../../base/api/client';
import { useWords } from '../../../base/i18n';
import { reportFailure } from '../../../base/problems/reportFailure';
import { setChange } from '../../../base/store/changes';
import { edit } from '../../../base/store/edits';
import { Button, chooseFiles, Hint } from '../../../base/ui';
import { useForm, useRead, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asText } from '../json';
import { declaredKeys } from '../keys';
import { words } from '../words';
import type { SettingProps } from './basic';
import { Picker, Tiles } from './Tiles';

type Props = SettingProps & {
  /** Offers no bindings. It is for the value of a state key, which is never a binding. */
  isPlain?: boolean;
};

const captionOf = (image: string) => (image.startsWith('{') ? image : image.slice(image.lastIndexOf('/') + 1));

function Thumbnail({ image }: { image: string }) {
  if (!image.startsWith('{')) return <img className={styles.thumbnail} src={fileUrl(image)} alt="" loading="lazy" />;
  return (
    <span className={styles.thumbnail}>
      <Braces size={13} aria-hidden />
    </span>
  );
}

export function ImageField(props: Props) {
  const t = useWords(words);
  const [value, set] = useSetting(props);
  const shown = asText(value ?? props.inherited);
  const canBeDrawn = useRead(({ library }) => shown.startsWith('{') || library.pictures.includes(shown));
  return (
    <Picker
      label={props.label}
      picture={canBeDrawn && <Thumbnail image={shown} />}
      name={captionOf(shown) || t.none}
      isInherited={value === undefined}
      onReset={value !== undefined && (() => set(undefined))}
    >
      <Offer {...props} value={asText(value)} onPick={set} />
    </Picker>
  );
}

function Offer({ path, isPlain, value, onPick }: Props & { value: string; onPick: (image: string) => void }) {
  const t = useWords(words);
  const { now } = useForm();
  const flyout = use(OverlayTriggerStateContext);
  const pictures = useRead(({ library }) => library.pictures);
  const keys = useRead(({ layout }) => declaredKeys(layout).filter(({ type }) => type === 'string' && !isPlain));
  const images = [...pictures, ...keys.map(({ binding }) => `{${binding}}`)];
  const tiles = images.map((id) => ({ id, label: id, caption: captionOf(id), picture: <Thumbnail image={id} /> }));

  async function addFromDisk() {
    const [chosen] = await chooseFiles({ accept: 'image/png,image/jpeg,image/webp' });
    const uploaded = chosen && (await upload(chosen, 'hud').catch(reportFailure));
    if (!uploaded) return;
    const { file, layout } = now();
    flyout?.close();
    void edit(t.addPicture, [{ op: 'place', upload: uploaded.id }, setChange(file, layout, path, uploaded.file)]);
  }

  return (
    <>
      <Tiles label={t.pictures} tiles={tiles} columns={3} value={value} onPick={onPick} />
      {pictures.length === 0 && <Hint>{t.noPictures}</Hint>}
      {keys.length > 0 && <Hint>{t.aboutBoundPictures}</Hint>}
      <Button icon={Upload} onPress={addFromDisk}>
        {t.addPictureFromDisk}
      </Button>
    </>
  );
}
