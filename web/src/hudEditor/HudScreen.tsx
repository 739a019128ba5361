import { editionQuery } from '../api/client';
import { useEdition } from '../api/store';
import { useResource } from '../api/useResource';
import { useRoute } from '../app/navigation';
import { LayoutTab } from './LayoutTab';
import type { HudLibrary } from './model/protocol';

export function HudScreen() {
  const { data: library } = useResource<HudLibrary>(`hud?${editionQuery(useEdition())}`);
  const { file } = useRoute((route) => route.target);
  const entry = library?.layouts.find((layout) => layout.file === file);
  return library && entry && <LayoutTab key={entry.id} entry={entry} library={library} />;
}
