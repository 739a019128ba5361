import { useMemo } from 'react';
import { get } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { Change, Edited, ProblemView, TemplateView } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { setChange } from '../base/store/changes';
import { edit, whenSaved } from '../base/store/edits';
import { changesSince, foreseeJson } from '../base/store/optimism';
import { useEdition, useGame, useStudio } from '../base/store/store';
import { useResource } from '../base/store/useResource';
import { foreseeSlots } from './model/foresight';
import { withValue } from './model/values';
import type { Template, Write } from './model/writes';

export type OpenTemplate = Template & {
  view: TemplateView;
  /** The revision at which `view` was read. */
  revision: number;
  /** The template once every edit has been saved. */
  latest: () => Promise<TemplateView | null>;
  /** Saves one step of the history. A built-in template is copied into the game in the same step. */
  save: (label: string, writes: Write[], gesture?: string) => Promise<Edited | null>;
  /**
   * Saves a change to the file's text as one step. It is for what only the text can express, such as the order of keys.
   */
  rewrite: (label: string, change: (text: string) => string, writes?: Write[]) => Promise<Edited | null>;
};

export function copyIfBuiltIn(view: TemplateView): Change[] {
  return view.is_built_in ? [{ op: 'copy_template', id: view.id }] : [];
}

export function useOpenTemplate(id: string): { template?: OpenTemplate; problem?: ProblemView } {
  const edition = useEdition();
  const { variant } = edition;
  const route = routes.template(id, edition);
  const { data: view, problem, revision } = useResource(route);
  const pending = useStudio((studio) => studio.pending);
  const { settings } = useGame();

  const template = useMemo((): OpenTemplate | undefined => {
    if (!view) return undefined;
    const { file, json } = view.document;
    const unsaved = changesSince(pending, revision);
    const own = foreseeJson(file, json, unsaved);

    const toChanges = (writes: Write[]): Change[] => {
      const seen = { own, game: settings };
      return writes.map((write) => {
        const change = setChange(write.in === 'own' ? file : 'game.json', seen[write.in], write.steps, write.value);
        seen[write.in] = withValue(seen[write.in], write.steps, write.value) ?? null;
        return change;
      });
    };

    const latest = () => whenSaved([file, 'game.json']).then(() => get(route).catch(reportFailure));

    return {
      id: view.id,
      view,
      revision,
      own,
      game: settings,
      variant,
      merged: foreseeJson(
        file,
        view.merged,
        unsaved.filter(({ op }) => op === 'set'),
      ),
      slots: foreseeSlots(view, variant, unsaved),
      save: (label, writes, gesture) => {
        const copy = writes.some((write) => write.in === 'own') ? copyIfBuiltIn(view) : [];
        return edit(label, [...copy, ...toChanges(writes)], gesture);
      },
      latest,
      rewrite: async (label, change, writes = []) => {
        const now = await latest();
        if (!now) return null;
        const was = now.is_built_in ? undefined : (now.document.hash ?? undefined);
        const text: Change = { op: 'text', file, text: change(now.document.text ?? ''), was };
        return edit(label, [...copyIfBuiltIn(now), text, ...toChanges(writes)]);
      },
    };
  }, [view, revision, pending, settings, variant, route]);

  return { template, problem };
}
