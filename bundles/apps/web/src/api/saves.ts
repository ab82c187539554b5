import { api, fileBody, reply } from './client';

const REVOKE_MS = 60_000;

/** Hands the browser a game's save to download. The host gets the complete one. */
export async function downloadSave(game: string, name: string): Promise<void> {
  const request = { params: { path: { game } }, parseAs: 'blob' as const };
  offerDownload(await reply(api.GET('/games/{game}/save', request)), `${name}.salient`);
}

export function offerDownload(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, REVOKE_MS);
}

export function uploadSave(file: File) {
  const name = file.name.replace(/\.salient$/i, '').slice(0, 80);
  return reply(
    api.POST('/saves', {
      params: { query: { name } },
      ...fileBody(file),
    }),
  );
}
