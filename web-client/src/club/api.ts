/** The club's routes. */
import type {
  Account,
  ChangePassword,
  Club,
  ClubInvitation,
  ClubLink,
  ClubRole,
  InviteMember,
  IssuedLink,
  OwnSeat,
  ResetPassword,
  SeatId,
  SetClub,
  SetProfile,
  SignIn,
  SignUp,
  Summary,
} from '../generated';
import { askOfSeats, json, post, request } from '../net/api';

const put = (body: unknown) => ({ ...post(body), method: 'PUT' });
const DELETE = { method: 'DELETE' };

export const clubhouse = {
  look: (token: string) => json<ClubLink>('club/look', post({ token })),
  signUp: (form: SignUp) => json<Club>('sign-up', post(form)),
  signIn: (form: SignIn) => json<Club>('sign-in', post(form)),
  signOut: (everywhere: boolean) => request('sign-out', post({ everywhere })),
  resetPassword: (form: ResetPassword) => json<Club>('reset-password', post(form)),
  changePassword: (form: ChangePassword) => request('change-password', post(form)),
  setProfile: (form: SetProfile) => json<Club>('club/me', put(form)),
  setClub: (form: SetClub) => json<Club>('club', put(form)),

  battles: () => json<Summary[]>('club/battles'),
  claim: (secrets: string[]) => askOfSeats<boolean>('club/claims', secrets),
  seat: (battle: string, seat?: SeatId) =>
    json<OwnSeat>(`club/battles/${battle}/seat`, post({ seat })),

  members: () => json<Account[]>('club/members'),
  setRole: (id: string, role: ClubRole) => request(`club/members/${id}/role`, put({ role })),
  resetLink: (id: string) => json<IssuedLink>(`club/members/${id}/reset`, { method: 'POST' }),
  remove: (id: string) => request(`club/members/${id}`, DELETE),
  invitations: () => json<ClubInvitation[]>('club/invitations'),
  invite: (form: InviteMember) => json<IssuedLink>('club/invitations', post(form)),
  revoke: (id: string) => request(`club/invitations/${id}`, DELETE),
};
