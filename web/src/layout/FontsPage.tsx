import { Check, Download, Trash2, Upload } from 'lucide-react';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { valueAt } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { useGame, useProblems } from '../base/store/store';
import { useTask } from '../base/store/tasks';
import { useTemplate } from '../base/store/useResource';
import { Button, chooseFiles, FileDrop, Hint, IconButton } from '../base/ui';
import { inWords, keysOf } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import { addFiles } from './addFiles';
import { familyOf, useFamilies } from './families';
import icons from './Icons.module.css';
import styles from './Layout.module.css';
import { Group, Page, type PageProps } from './Page';
import { words } from './words';

const MOST_ROLES = 3;

function NotoFont({ family, script }: { family: string; script: string }) {
  const t = useWords(words);
  const { run, isRunning, report } = useTask();
  const isHere = useGame().fonts.includes(family);
  const error = report?.problems.find(({ level }) => level === 'error');
  return (
    <li>
      <div>
        {family} <small>{script}</small>
        {error && <ProblemNote problem={error} />}
      </div>
      <Button
        variant="quiet"
        icon={isHere ? Check : Download}
        aria-label={isHere ? undefined : `${t.download} ${family}`}
        isPending={isRunning}
        disabledReason={isHere && t.fontIsHere}
        onPress={() => run({ kind: 'font', target: family })}
      >
        {isHere ? t.inTheGame : t.download}
      </Button>
    </li>
  );
}

export function FontsPage({ drawing }: PageProps) {
  const t = useWords(words);
  const { files } = useGame();
  const families = useFamilies();
  const scope = useScope();
  // The Noto fonts are listed first while the cards need one of them.
  const needsNoto = useProblems().some(({ kind, args }) => kind === 'missing_font' && args.download);
  const named = valueAt(useTemplate(drawing?.front?.template)?.merged, ['fonts']);
  const roleNames: Record<string, string> = { display: t.names, body: t.rules };
  const roles = keysOf(named)
    .slice(0, MOST_ROLES)
    .map((id) => {
      const first = String([scope.effective(['card_layout', 'fonts', id]) ?? valueAt(named, [id])].flat()[0]);
      return { id, label: roleNames[id] ?? inWords(id), family: familyOf(first) };
    });
  const fontFiles = files.filter((file) => /\.(ttf|otf|ttc)$/i.test(file));
  const add = (chosen: File[]) => addFiles(chosen, 'font', t.addFonts);
  const noto = {
    'Noto Sans JP': t.japanese,
    'Noto Sans KR': t.korean,
    'Noto Sans SC': t.simplifiedChinese,
    'Noto Sans TC': t.traditionalChinese,
  };

  const notoFonts = (
    <Group title={t.asianFonts}>
      <Hint>{t.asianFontsText}</Hint>
      <ul className={styles.list}>
        {Object.entries(noto).map(([family, script]) => (
          <NotoFont key={family} family={family} script={script} />
        ))}
      </ul>
    </Group>
  );

  const upload = (
    <Button icon={Upload} onPress={async () => add(await chooseFiles({ accept: '.ttf,.otf,.ttc', multiple: true }))}>
      {t.uploadFonts}
    </Button>
  );
  return (
    <FileDrop className={icons.drop} label={t.addFonts} onFiles={add}>
      <Page title={t.fonts} about={t.aboutFonts} actions={upload}>
        {needsNoto && notoFonts}
        <Group title={t.families}>
          <ul className={styles.list}>
            {families.map((family) => (
              <li key={family}>
                <span>{family}</span>
                {roles.map(({ id, label, family: inUse }) => (
                  <Button
                    key={id}
                    variant="quiet"
                    className={styles.role}
                    aria-label={`${label}: ${family}`}
                    aria-pressed={family === inUse}
                    tooltip={t.use(family)}
                    onPress={() => edit(t.use(family), scope.set(['card_layout', 'fonts', id], family))}
                  >
                    {label}
                  </Button>
                ))}
              </li>
            ))}
          </ul>
        </Group>
        {fontFiles.length > 0 && (
          <Group title={t.yourFontFiles}>
            <ul className={styles.list}>
              {fontFiles.map((file) => (
                <li key={file}>
                  <span>{file}</span>
                  <IconButton
                    icon={Trash2}
                    label={t.delete(file)}
                    onPress={() => edit(t.delete(file), [{ op: 'delete', file }])}
                  />
                </li>
              ))}
            </ul>
          </Group>
        )}
        {!needsNoto && notoFonts}
      </Page>
    </FileDrop>
  );
}
