import type { Sitter } from '../battle/sitter.svelte';
import { api } from '../net/api';
import { battleLink, seats } from '../net/seats';
import { accept } from '../start/begin';

/** Goes to the seat's counterpart in the rematch, and takes it if this browser has not yet. */
export async function enterRematch(session: Sitter, battle: string) {
  const { seat, side, secret } = session.seat;
  const held = seats.heldIn(battle).find((it) => it.seat === (side ? seat ^ 1 : seat));
  const [known] = held ? await api.myBattles([held.secret]) : [];
  if (known) return location.assign(battleLink(known));
  const { invitation } = await api.rematch(secret);
  const name = session.seated(seat)?.name ?? undefined;
  location.assign(battleLink(await accept(invitation, await api.look(invitation), name)));
}
