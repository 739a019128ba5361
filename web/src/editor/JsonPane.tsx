import type { Step } from '../base/api/types';
import { JsonEditor } from '../shell/codeEditor/JsonEditor';
import { useRoute } from '../shell/navigation/routes';
import { useEditor } from './context';
import { allPaths, isSame } from './model/slots';
import { ownSteps, sourcesOf } from './model/writes';
import { copyIfBuiltIn } from './useOpenTemplate';

/** The template's file. The cursor selects the slot that it is in, and a slot selected on the card is shown here. */
export function JsonPane() {
  const { template, selection, select } = useEditor();
  const { target } = useRoute();
  const { view, revision } = template;
  const [selected] = selection;

  function followCursor(steps: Step[]) {
    const around = allPaths(template.slots).flatMap((path) =>
      sourcesOf(template, path)
        .filter((source) => source.every((step, depth) => steps[depth] === step))
        .map((source) => ({ path, depth: source.length })),
    );
    const [innermost] = around.sort((a, b) => b.depth - a.depth);
    if (innermost && !(selected && isSame(selected, innermost.path))) select([innermost.path]);
  }

  return (
    <JsonEditor
      document={view.is_built_in ? { ...view.document, hash: null } : view.document}
      revision={revision}
      before={copyIfBuiltIn(view)}
      line={Number(target.line) || undefined}
      reveal={selected && (sourcesOf(template, selected).at(-1) ?? ownSteps(template, selected))}
      onCursor={followCursor}
    />
  );
}
