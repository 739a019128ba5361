import type { LucideIcon } from 'lucide-react';
import type { Task } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useActivity } from '../base/store/store';
import { Button, Progress } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { startJob, useJob } from './jobs';
import { words } from './words';

type JobButtonProps = {
  name: string;
  task: Task;
  label: string;
  icon: LucideIcon;
  keys?: string;
  disabledReason: string | false;
};

/** Starts a job, and shows how far it has come. */
export function JobButton({ name, task, label, icon, keys, disabledReason }: JobButtonProps) {
  const t = useWords(words);
  const { isRunning } = useJob(name, task);
  const activity = useActivity();
  const progress = activity?.kind === task.kind ? activity : null;
  const run = () => void startJob(name, task);
  useCommands([{ label, keys, run, disabledReason, whileTyping: true }]);
  return (
    <>
      {isRunning && <Progress label={t.working} done={progress?.done} total={progress?.total} />}
      <Button variant="primary" icon={icon} disabledReason={isRunning ? t.working : disabledReason} onPress={run}>
        {label}
      </Button>
    </>
  );
}
