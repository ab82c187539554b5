import { useEffect } from 'preact/hooks';
import { useGame } from './context';

const SHOWN_MS = 9000;

/** The latest big news, such as the result of a battle, at the foot of the map. */
export function Bulletin() {
  const { news } = useGame();
  const lines = news.value;
  useEffect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => (news.value = []), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [lines]);
  return (
    <div class="bulletin" role="status" aria-label="News">
      {lines.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
