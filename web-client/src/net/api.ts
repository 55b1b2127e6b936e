/** The server's HTTP routes. */
import type {
  BookName,
  Bot,
  Challenge,
  Company,
  CreateBattle,
  Created,
  Invite,
  Join,
  Joined,
  Refusal,
  RuleEntry,
  Scenario,
  ServerInfo,
  Summary,
  Vacancy,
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

async function request(route: string, init: RequestInit = {}): Promise<Response> {
  const reply = await fetch(`api/${route}`, init);
  if (reply.ok) return reply;
  // A proxy's error page is not a refusal.
  const refusal = (await reply.json().catch(() => ({}))) as Refusal | { code?: undefined };
  throw new Failure(refusal.code ? refusal : { code: 'unreachable' });
}

async function json<T>(route: string, init?: RequestInit): Promise<T> {
  const reply = await request(route, { ...init, signal: AbortSignal.timeout(PATIENCE) });
  return (await reply.json()) as T;
}

const bearer = (secret: string) => ({ headers: { authorization: `Bearer ${secret}` } });
const post = (body: unknown, secret?: string): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...(secret && bearer(secret).headers) },
  body: JSON.stringify(body),
});

export const api = {
  server: () => json<ServerInfo>('server'),
  scenarios: () => json<Scenario[]>('scenarios'),
  rulebook: (book: BookName, language: string) =>
    json<RuleEntry[]>(`rulebooks/${book}?language=${language}`),
  battleRules: (secret: string, language: string) =>
    json<RuleEntry[]>(`rulebook?language=${language}`, bearer(secret)),
  create: (battle: CreateBattle) => json<Created>('battles', post(battle)),
  challenge: (challenge: Challenge) => json<Invite>('challenges', post(challenge)),
  seatBot: (secret: string, bot: Bot) => json<Company>('bots', post({ bot }, secret)),
  look: (invitation: string) => json<Vacancy>('invitations/look', post({ invitation })),
  invite: (secret: string) => json<Invite>('invitations', { method: 'POST', ...bearer(secret) }),
  join: (join: Join) => json<Joined>('join', post(join)),
  myBattles: (secrets: string[]) => json<(Summary | null)[]>('my-battles', post({ secrets })),
  record: async (secret: string) => (await request('record', bearer(secret))).blob(),
};
