import { api, fileBody, reply } from '../../api/client';
import { offerDownload } from '../../api/saves';
import type { Mailbox } from '../../api/types';

function save({ name, text }: { name: string; text: string }): void {
  offerDownload(new Blob([text], { type: 'application/octet-stream' }), name);
}

/** Ends the move and hands the browser its file; or the last file again, while that is out. */
export async function sendMove(game: string): Promise<void> {
  save(await reply(api.POST('/games/{game}/mail/move', { params: { path: { game } } })));
}

/** Hands the browser the referee's signed record of the moves. */
export async function fetchRecord(game: string, whole: boolean): Promise<void> {
  const request = { params: { path: { game } }, body: { whole } };
  save(await reply(api.POST('/games/{game}/mail/record', request)));
}

export function importTurnFile(file: File, game: string | undefined, unchecked: boolean) {
  return reply(
    api.POST('/mail/files', {
      params: { query: { name: file.name.slice(0, 80), game, unchecked } },
      ...fileBody(file),
    }),
  );
}

export function whoseMove({ turn, opponent }: Mailbox): string {
  return { mine: 'Your move', theirs: `${opponent}’s move`, referee: 'A copy of a refereed game' }[
    turn
  ];
}
