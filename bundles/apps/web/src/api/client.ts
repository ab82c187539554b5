import createClient from 'openapi-fetch';
import type { components, paths } from '../../target/generated/schema';

type ProblemBody = components['schemas']['Problem'];

/** A request that the server turned down, or that never reached it. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemBody['code'] | 'offline',
    message: string,
    /** The rule that refused an order. */
    readonly module?: string,
  ) {
    super(message);
  }

  static of(body: unknown, status: number): Problem {
    const { code, message, module } = (body ?? {}) as Partial<ProblemBody>;
    return new Problem(code ?? 'failed', message ?? `The server answered ${status}.`, module);
  }
}

let token = '';

export function signWith(value: string): void {
  token = value;
}

export const credentials = () => ({ Authorization: `Bearer ${token}` });

export const api = createClient<paths>({ baseUrl: '/api' });

api.use({
  onRequest({ request }) {
    request.headers.set('Authorization', credentials().Authorization);
  },
  onError: () => new Problem('offline', 'The server cannot be reached. Nothing is lost.'),
});

/** The part of a request that sends a file as it is. The generated types call that a string. */
export const fileBody = (file: File) => ({
  headers: { 'Content-Type': 'application/octet-stream' },
  body: file.name,
  bodySerializer: () => file,
});

/** The body of a reply. A refusal is thrown as a {@link Problem}. */
export async function reply<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request;
  if (!response.ok) throw Problem.of(error, response.status);
  return data as T;
}
