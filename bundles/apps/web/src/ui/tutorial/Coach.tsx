import { computed, type Signal, useComputed } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { api, Problem, reply } from '../../api/client';
import type { Game } from '../../game/game';
import { attempt } from '../../notices';
import { remembered } from '../../remembered';
import { DELEGATE, onwardOf, promptOf, situationOf } from '../../tutorial/coaching';
import { Course, type Progress } from '../../tutorial/course';
import { Button } from '../common/Button';
import { useLoaded } from '../common/hooks';
import { Icon } from '../common/Icon';
import { Trouble } from '../common/Trouble';
import { useGame } from '../game/context';
import { ManualLink } from '../help/ManualLink';
import { Pointer } from './Pointer';

/** A lesson's places are shown from no closer than this zoom. */
const CLOSEST = 48;

/** A course reads the whole log, since that tells which lessons are done. */
async function enrol(game: Game): Promise<Course> {
  const { table } = game;
  const [tutorial] = await Promise.all([
    reply(api.GET('/games/{game}/tutorial', { params: { path: table.path } })),
    table.readLogFrom(0),
  ]);
  if (tutorial.lessons.length === 0)
    throw new Problem(
      'not-found',
      'This game began before its scenario had lessons. Start the tutorial afresh.',
    );
  const progress = remembered<Progress | undefined>(`lesson.${table.path.game}`, undefined);
  return new Course(
    tutorial,
    computed(() => situationOf(game)),
    progress,
  );
}

/** The panel under the map that teaches a tutorial's lessons. */
export function Coach() {
  const game = useGame();
  const { table } = game;
  const closed = useMemo(() => remembered(`coach-closed.${table.path.game}`, false), [game]);
  const following = useComputed(() => table.logStart.value !== undefined).value;
  const { value: course, problem } = useLoaded(
    () => (following ? enrol(game) : Promise.resolve(undefined)),
    [game, following],
  );
  useEffect(() => course?.follow(), [course]);
  if (closed.value) {
    return (
      <div class="strip coach-closed">
        <Button icon="idea" look="quiet" onClick={() => (closed.value = false)}>
          Show the coach
        </Button>
      </div>
    );
  }
  if (course) return <LessonPanel {...{ course, closed }} />;
  return (
    <section class="coach" aria-label="Coach">
      <Trouble problem={problem} />
    </section>
  );
}

function LessonPanel({ course, closed }: { course: Course; closed: Signal<boolean> }) {
  const game = useGame();
  const [at, lesson, done] = [course.at.value, course.lesson.value, course.done.value];
  const { length } = course.tutorial.lessons;
  const prompt = promptOf(game, course);
  const draft = game.picking.value?.draft;
  const onward = () => (at + 1 < length ? course.turnTo(at + 1) : (closed.value = true));
  useLayoutEffect(() => {
    if (!game.combat.live.peek()) game.combat.close();
    if (lesson.show.length > 0) game.lookout.frame(game.board.peek().route(lesson.show), CLOSEST);
  }, [lesson]);
  return (
    <section class="coach" aria-label="Coach" data-done={done}>
      <header>
        <div class="kicker">
          Lesson {at + 1} of {length}
        </div>
        <h2>{lesson.title}</h2>
        <ManualLink section={lesson.manual} />
        <Button
          icon="close"
          look="quiet"
          label="Hide the coach"
          onClick={() => (closed.value = true)}
        />
      </header>
      <p class="lesson" aria-live="polite">
        <Marked text={lesson.text} />
      </p>
      <div class="task" role="status">
        {done && lesson.done && (
          <p class="achieved">
            <Icon name="check" /> <Marked text={lesson.then || 'Done.'} />
          </p>
        )}
        {prompt.say && (
          <p class="cue">
            <Marked text={prompt.say} />
          </p>
        )}
        {prompt.button === DELEGATE && draft && (
          <Button disabled={draft.busy.value} onClick={() => attempt(draft.delegate())}>
            {DELEGATE}
          </Button>
        )}
      </div>
      <footer>
        <Button look={done ? 'primary' : 'quiet'} onClick={onward}>
          {onwardOf(course)}
        </Button>
        <Button look="quiet" disabled={at === 0} onClick={() => course.turnTo(at - 1)}>
          Back
        </Button>
      </footer>
      <Pointer prompt={prompt} />
    </section>
  );
}

/** Text in which **this** is bold. */
function Marked({ text }: { text: string }) {
  return (
    <span>
      {text.split('**').map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
    </span>
  );
}
