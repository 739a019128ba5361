import { routes } from '../base/api/routes';
import { useWords } from '../base/i18n';
import { useResource } from '../base/store/useResource';
import { useSize } from '../base/ui';
import { FacePicture } from '../shell/pictures/CardPicture';
import styles from './StartScreen.module.css';
import { words } from './words';

const builtIn = ['standard', 'fantasy', 'scifi', 'minimalist', 'party', 'inksaver'] as const;

type ThemePickerProps = { themes: string[]; value: string | undefined; onChange: (theme: string) => void };

export function ThemePicker({ themes, value, onChange }: ThemePickerProps) {
  const t = useWords(words);
  return (
    <div role="radiogroup" aria-label={t.look} className={styles.themes}>
      {[...new Set([...builtIn.filter((id) => themes.includes(id)), ...themes])].map((theme) => {
        const known = builtIn.find((id) => id === theme);
        return (
          <label key={theme}>
            <input
              type="radio"
              name="theme"
              checked={theme === value}
              onClick={() => onChange(theme)}
              onChange={() => onChange(theme)}
            />
            <ThemePicture theme={theme} />
            {known ? t[known] : theme}
          </label>
        );
      })}
    </div>
  );
}

function ThemePicture({ theme }: { theme: string }) {
  const { data } = useResource(routes.theme(theme));
  const [measure, room] = useSize();
  return (
    <div ref={measure} className={styles.picture}>
      <FacePicture face={data?.front} alt="" width={room.width} maxHeight={room.height} />
    </div>
  );
}
