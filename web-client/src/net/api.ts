/** The server's HTTP routes. */
import type {
  Admission,
  Advice,
  AskWhatIf,
  AskWhy,
  BookName,
  Bot,
  Challenge,
  Company,
  CreateBattle,
  Created,
  Invite,
  Join,
  Joined,
  Notices,
  Reach,
  ReceiptsCheck,
  Refusal,
  Review,
  RuleEntry,
  Scenario,
  SeatId,
  ServerInfo,
  Subscribe,
  Summary,
  Telling,
  Transfer,
  Vacancy,
  Viewer,
  Why,
} from '../generated';

/** The server's refusal, or the lack of any answer. */
export type Trouble = Refusal | { code: 'unreachable' };

export class Failure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.code);
  }
}

export const troubleOf = (error: unknown): Trouble =>
  error instanceof Failure ? error.trouble : { code: 'unreachable' };

const PATIENCE = 20_000;
const REQUEST_BYTES = 1 << 20;
const SEATS_ASKED = 200;

/** The server hangs up on a file that is past its limit, and a browser may then not hear why. */
export function mustFit({ size }: Blob, most_bytes = REQUEST_BYTES) {
  if (size > most_bytes) throw new Failure({ code: 'too-large', most_bytes, reason: '' });
}

export async function request(route: string, init: RequestInit = {}): Promise<Response> {
  const reply = await fetch(`api/${route}`, init);
  if (reply.ok) return reply;
  // A proxy's error page is not a refusal.
  const refusal = (await reply.json().catch(() => ({}))) as Refusal | { code?: undefined };
  throw new Failure(refusal.code ? refusal : { code: 'unreachable' });
}

export async function json<T>(route: string, init?: RequestInit): Promise<T> {
  const reply = await request(route, { ...init, signal: AbortSignal.timeout(PATIENCE) });
  return (await reply.json()) as T;
}

export async function sendFile<T>(route: string, body: Blob): Promise<T> {
  mustFit(body);
  return json<T>(route, { method: 'POST', body });
}

export const bearer = (secret: string) => ({ headers: { authorization: `Bearer ${secret}` } });
export const post = (body: unknown, secret?: string): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...(secret && bearer(secret).headers) },
  body: JSON.stringify(body),
});

/** An answer for each secret. The server takes only so many at a time. */
export async function askOfSeats<T>(route: string, secrets: string[]): Promise<T[]> {
  const answers: T[] = [];
  for (let from = 0; from < secrets.length; from += SEATS_ASKED) {
    const some = secrets.slice(from, from + SEATS_ASKED);
    answers.push(...(await json<T[]>(route, post({ secrets: some }))));
  }
  return answers;
}

/** A record is read and checked before its first answer, so these wait as long as it takes. */
const patiently = async <T>(route: string, init?: RequestInit) =>
  (await (await request(route, init)).json()) as T;

/** The routes of one review. A seat's secret opens its own view of a battle that is not over. */
export function archived(id: string, secret?: string) {
  const [route, auth] = [`reviews/${id}`, secret ? bearer(secret) : {}];
  return {
    review: () => patiently<Review>(route, auth),
    async told(viewer: Viewer, onstep?: (count: number) => void): Promise<Telling[]> {
      for (const steps: Telling[] = []; ; onstep?.(steps.length)) {
        const query = `viewer=${viewer}&from=${steps.length}`;
        const more = await patiently<Telling[]>(`${route}/steps?${query}`, auth);
        if (more.length === 0) return steps;
        steps.push(...more);
      }
    },
    why: (question: AskWhy) => patiently<Why>(`${route}/why`, post(question, secret)),
    whatIf: (question: AskWhatIf) => patiently<Advice>(`${route}/advice`, post(question, secret)),
    rules: (language: string) =>
      patiently<RuleEntry[]>(`${route}/rulebook?language=${language}`, auth),
    case: async (opening: number) =>
      (await request(`${route}/case?opening=${opening}`, auth)).blob(),
    record: async () => (await request(`${route}/record`)).blob(),
    check: (body: BodyInit) =>
      patiently<ReceiptsCheck>(`${route}/receipts`, { method: 'POST', body }),
  };
}

export const api = {
  server: () => json<ServerInfo>('server'),
  reach: (hostKey?: string) => json<Reach>('reach', hostKey ? bearer(hostKey) : {}),
  setAddress: (hostKey: string, url: string | null) =>
    json<Reach>('address', post({ url }, hostKey)),
  transfer: (secret: string, transfer: Transfer) =>
    json<Invite>('transfers', post({ transfer }, secret)),
  notices: (secret: string) => json<Notices>('notices', bearer(secret)),
  subscribe: (secret: string, wish: Subscribe) => json<Notices>('notices', post(wish, secret)),
  confirmEmail: (token: string) => request('notices/confirm', post({ token })),
  stopEmail: (token: string) => request(`notices/stop/${token}`, { method: 'POST' }),
  scenarios: () => json<Scenario[]>('scenarios'),
  rulebook: (book: BookName, language: string) =>
    json<RuleEntry[]>(`rulebooks/${book}?language=${language}`),
  battleRules: (secret: string, language: string) =>
    json<RuleEntry[]>(`rulebook?language=${language}`, bearer(secret)),
  create: (battle: CreateBattle) => json<Created>('battles', post(battle)),
  challenge: (challenge: Challenge) => json<Invite>('challenges', post(challenge)),
  seatBot: (secret: string, bot: Bot) => json<Company>('bots', post({ bot }, secret)),
  look: (invitation: string) => json<Vacancy>('invitations/look', post({ invitation })),
  invite: (secret: string, seat?: SeatId) => json<Invite>('invitations', post({ seat }, secret)),
  rematch: (secret: string) => json<Invite>('rematch', { method: 'POST', ...bearer(secret) }),
  ticket: (secret: string) => json<Admission>('tickets', { method: 'POST', ...bearer(secret) }),
  join: (join: Join) => json<Joined>('join', post(join)),
  myBattles: (secrets: string[]) => askOfSeats<Summary | null>('my-battles', secrets),
  record: async (secret: string) => (await request('record', bearer(secret))).blob(),
  lookAtFile: (body: Blob) => request('reviews/look', { method: 'POST', body }),
  upload: (body: Blob) => patiently<Review>('reviews', { method: 'POST', body }),
};
