import { api, reply, signWith } from './client';

const KEY = 'salient.token';

/**
 * Finds out what this tab may do. A token comes in the link and is then taken out of the address.
 * Each tab keeps its own, so that the host can try an invitation; a new tab gets the host's.
 */
export async function signIn() {
  const linked = new URLSearchParams(location.hash.slice(1)).get('token');
  if (linked !== null) {
    sessionStorage.setItem(KEY, linked);
    history.replaceState(null, '', '#/');
  }
  const token = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? '';
  signWith(encodeURIComponent(token));
  const session = await reply(api.GET('/session'));
  if (session.host || localStorage.getItem(KEY) === null) localStorage.setItem(KEY, token);
  return session;
}
