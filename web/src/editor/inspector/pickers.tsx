// Fields that suggest what the game has: fonts, icons, pictures, columns.

import { useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { iconUrl } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { GameView } from '../../base/api/types';
import { useGame, useStudio } from '../../base/store/store';
import { useResource } from '../../base/store/useResource';
import { useEditor } from '../context';
import { nameOf, sourceOf } from '../model/newSlots';
import { asObject, toNames, valueAt } from '../model/values';
import { NameField, type Props } from './fields';
import styles from './Inspector.module.css';

function useNames(pick: (game: GameView) => string[]): string[] {
  return useStudio(useShallow(({ game }) => (game ? pick(game) : [])));
}

const plain = (id: string) => ({ id, label: id });

export function FontField(props: Props) {
  const fonts = useNames(({ fonts }) => fonts);
  const { merged } = useEditor().template;
  const named = props.property.keys[0] === 'fonts' ? [] : Object.entries(asObject(valueAt(merged, ['fonts'])));
  const families = fonts.filter((family) => !named.some(([name]) => name === family));
  return (
    <NameField
      {...props}
      isList
      options={[
        ...named.map(([name, family]) => ({ ...plain(name), detail: toNames(family).slice(0, 24) })),
        ...families.map(plain),
      ]}
    />
  );
}

export function IconField(props: Props) {
  const [search, setSearch] = useState('');
  const { data } = useResource(routes.icons({ q: search }));
  const [names, setNames] = useState<string[]>([]);
  if (data && data !== names) setNames(data);
  const options = names.slice(0, 40).map((name) => ({
    ...plain(name),
    picture: <img className={styles.icon} src={iconUrl(name)} alt="" loading="lazy" />,
  }));
  return <NameField {...props} options={options} onSearch={setSearch} />;
}

export function PictureField(props: Props) {
  const files = useNames(({ files }) => files);
  return (
    <NameField
      {...props}
      options={files.filter((file) => /\.(png|jpe?g|jfif|webp|tiff?|gif|svg)$/i.test(file)).map(plain)}
    />
  );
}

export function SourceField(props: Props) {
  const columns = useEditor().card?.deck.columns.filter(({ language }) => language === null) ?? [];
  return <NameField {...props} options={columns.map((column) => ({ id: sourceOf(column), label: nameOf(column) }))} />;
}

/** One of the names in a section of the template, such as its styles. */
export function SectionNameField({ section, ...props }: Props & { section: string }) {
  const { merged } = useEditor().template;
  return <NameField {...props} isList options={Object.keys(asObject(valueAt(merged, [section]))).map(plain)} />;
}

export function TemplateField(props: Props) {
  const { templates } = useGame();
  const { id } = useEditor().template;
  return (
    <NameField {...props} options={templates.filter((entry) => entry.id !== id).map((entry) => plain(entry.id))} />
  );
}
