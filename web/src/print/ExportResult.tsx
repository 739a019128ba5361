import { CircleAlert, FolderDown } from 'lucide-react';
import { downloadUrl, fileUrl, resultUrl } from '../base/api/client';
import { languageName, useLanguage, useWords } from '../base/i18n';
import { useEdition, useGame } from '../base/store/store';
import { Banner, Hint, LinkButton } from '../base/ui';
import { CardPicture } from '../shell/pictures/CardPicture';
import { baseName, hasErrors, MadeAt, SideFiles } from './Downloads';
import styles from './Export.module.css';
import type { Made } from './jobs';
import { Notices } from './Notices';
import { exportedCards, usePrintSelection } from './selection';
import { words } from './words';

const MOST_PICTURES = 12;
const MOST_OTHERS = 24;
const isPicture = (file: string) => /\.(png|jpe?g|webp)$/.test(file);

function ExportPlaceholder({ name }: { name: string }) {
  const t = useWords(words);
  const studioLanguage = useLanguage();
  const game = useGame();
  const selection = usePrintSelection();
  const { language = game.language } = useEdition();
  const cards = exportedCards(game.decks, selection);
  const all = [...new Set([game.language, ...game.languages])];
  const languages = (selection.isEveryEdition ? all : [language]).map((code) => languageName(code, studioLanguage));
  return (
    <div className={styles.waiting}>
      <div className={styles.fan}>
        {cards.slice(0, 3).map((card) => (
          <CardPicture key={card.key} request={{ card: card.key }} alt={card.name} width={150} />
        ))}
      </div>
      <h2>{t.readyFor(cards.length, name)}</h2>
      {all.length > 1 && <p>{languages.join(' · ')}</p>}
      <Hint>{t.readyHint}</Hint>
    </div>
  );
}

export function ExportResult({ made, name, next }: { made: Made | undefined; name: string; next: string | undefined }) {
  const t = useWords(words);
  const { outputs = [], problems = [], download } = made?.report ?? {};
  const isIncomplete = made !== undefined && hasErrors(made);
  const pictures = outputs.filter(isPicture).slice(0, MOST_PICTURES);
  const others = outputs.filter((file) => !isPicture(file)).slice(0, MOST_OTHERS);
  const unlisted = outputs.length - pictures.length - others.length;
  // Decks, languages and variants have files of the same names, each in its own folder.
  const hasRepeatedNames = new Set(outputs.map(baseName)).size < outputs.length;
  const nameOf = (file: string) =>
    hasRepeatedNames && download ? file.slice(download.folder.length + 1) : baseName(file);
  return (
    <div className={styles.result}>
      {isIncomplete && (
        <>
          <Banner level="error">
            <CircleAlert size={15} aria-hidden />
            <p>
              <b>{t.exportIncomplete}</b>
            </p>
          </Banner>
          <Notices problems={problems} />
        </>
      )}
      {made && download ? (
        <section className={styles.files} aria-label={t.exported}>
          <MadeAt made={made} />
          {next && <p>{next}</p>}
          <LinkButton href={resultUrl(download)} icon={FolderDown} variant="primary" download>
            {t.downloadZip}
          </LinkButton>
          <Hint>{t.savedIn(download.folder)}</Hint>
          <ul>
            {[...others, ...pictures].map((file) => (
              <li key={file} data-picture={isPicture(file) ? '' : undefined}>
                <a href={downloadUrl(file)} download>
                  {isPicture(file) && (
                    <img src={`${fileUrl(file)}?at=${made.at.getTime()}`} alt="" loading="lazy" decoding="async" />
                  )}
                  {nameOf(file)}
                </a>
              </li>
            ))}
          </ul>
          {unlisted > 0 && <Hint>{t.andMore(unlisted)}</Hint>}
          <SideFiles made={made} />
        </section>
      ) : (
        <ExportPlaceholder name={name} />
      )}
      {!isIncomplete && <Notices problems={problems} />}
    </div>
  );
}
